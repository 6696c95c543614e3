// Playing with fingers, on a phone.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { Game, launchChromium, serveSite, simulate } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

const usual = simulate("throw").release;

test("Fingers walk, look, aim, throw, scroll the panel and type", async () => {
    const phone = {
        viewport: { width: 667, height: 331 },
        deviceScaleFactor: 1.5,
        hasTouch: true,
        isMobile: true,
    };
    const game = await (await Game.in(browser, phone)).open(`${site.url}?world=flat&log-widgets`);
    assert.ok(Math.abs((await game.page.evaluate(() => document.getElementById("game").width)) - 1000.5) < 1);
    const stick = await game.placeOf("Stick");
    const push = { from: stick, to: { x: stick.x, y: stick.y - 46 } };
    await game.swipe([push, { from: { x: 300, y: 150 }, to: { x: 420, y: 150 } }], 4);
    await game.tap("Aim");
    await game.swipe([{ from: { x: 350, y: 200 }, to: { x: 350, y: 100 } }]);
    await game.tap("Power");
    await game.swipe([push], 4);
    await game.tap("Throw", "Go to landing");
    const thrown = await game.next("throw");
    await game.tap("Aim", "Panel");
    assert.ok(Math.hypot(...thrown.from) > 0.1);
    assert.ok(Math.abs(thrown.release.heading - 30) < 1);
    assert.ok(Math.abs(thrown.release.launch - (usual.launch + 8)) < 0.5);
    assert.ok(thrown.release.speed > usual.speed);

    assert.equal(game.shows("Launch"), false);
    await game.swipe([{ from: { x: 390, y: 300 }, to: { x: 390, y: 60 } }]);
    await game.tap("Launch");
    await game.page.getByRole("textbox", { name: "Launch" }).fill("21,5");
    await game.page.getByRole("button", { name: "Done" }).tap();
    await game.next("focus", { text: "game" });
    await game.tap("Hide", "Power", "Throw", "Go to landing");
    assert.equal((await game.next("throw")).release.launch, 21.5);
    await game.close();
});

test("On an upright phone, a link's throw can be tried and the panel can be closed", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    const sent = simulate("throw --share --world flat --body putter --speed 12");
    const game = await (await Game.in(browser, phone)).open(`${site.url}?log-widgets${sent.link}`);
    for (const name of ["Try it", "Panel", "Hide"]) {
        const { x } = await game.placeOf(name);
        assert.ok(x > 22 && x < 338, `${name} is at ${x}`);
        await game.tap(name);
    }
    await game.tap("Power", "Throw", "Go to landing");
    assert.deepEqual((await game.next("throw")).end, sent.end);
    await game.close();
});

test("A thumb throws upright, the result is announced, and a backup continues the game in another browser", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
    const game = await (await Game.in(browser, phone)).open(`${site.url}?play=putting&log-widgets`);
    const grip = await game.placeOf("Grip");
    const devTools = await game.page.context().newCDPSession(game.page);
    for (const [type, down] of [
        ["touchStart", 0],
        ["touchMove", 20],
        ["touchMove", 90],
        ["touchMove", -40],
    ])
        await devTools.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: [{ x: grip.x, y: grip.y + down }],
        });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await game.next("ruling");
    await game.page.locator("[aria-live]", { hasText: /Made|Missed/ }).waitFor({ state: "attached" });

    await game.tap("Menu", "Settings");
    await game.swipe([{ from: { x: 60, y: 550 }, to: { x: 60, y: 150 } }]);
    const download = game.page.waitForEvent("download");
    await game.tap("Make a backup");
    const backup = await readFile(await (await download).path());
    await game.close();

    const other = await (await Game.in(browser, phone)).open(`${site.url}?world=flat&log-widgets`);
    await other.drop("mine.updraft", [...backup]);
    await other.next("notice", { text: /1 unfinished game/ });
    await other.tap("Menu", "Continue");
    await other.next("phase", { phase: "aim" });
    await other.close();
});

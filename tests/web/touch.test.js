// Playing with fingers, on a phone that lies on its side.
import assert from "node:assert/strict";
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

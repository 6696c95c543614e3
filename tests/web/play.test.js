// Playing with keys and a mouse, from a server with no special headers.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { eventually, Game, isolation, launchChromium, serveSite, simulate } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

const flat = "?world=flat&body=driver&log-widgets";

test("Three presses of Space throw, and a saved throw and a setting outlast a reload", async () => {
    const game = await (await Game.in(browser, { isSeen: true })).open(`${site.url}${flat}&fbclid=x`);
    assert.equal(await game.page.evaluate(() => crossOriginIsolated), false);
    await game.press("Escape");
    await game.click("Close");
    const thrown = await game.throwFromWalk();
    assert.deepEqual(thrown.end, simulate(thrown.command.replace("updraft-sim ", "")).end);
    await game.press("k");
    await game.next("notice", { text: "Saved Driver 1" });
    await game.click("Menu", "Settings", "Left");
    await eventually("the settings file", async () =>
        /"left_handed": true/.test(await game.stored("/stored/updraft/settings.json")),
    );

    await game.open();
    await game.press("Tab");
    await game.click("Lab", "Driver 1", "Load");
    await game.next("notice", { text: /Loaded Driver 1/ });
    await game.open();
    assert.match((await game.throwFromWalk()).command, /--style lhbh/);
    await game.close();
});

test("A page with no threads charts the bag, and the picture is a download", async () => {
    const game = await (
        await Game.in(browser, { viewport: { width: 640, height: 660 } })
    ).open(site.url + flat);
    await game.click("Lab", "Chart");
    const started = game.page.waitForEvent("download");
    await game.click("Picture as SVG");
    assert.match((await readFile(await (await started).path())).toString(), /Overstable driver/);
    await game.close();
});

test("A sheet is imported by the picker and by a drop, and exports are downloads", async () => {
    const game = await (
        await Game.in(browser, { viewport: { width: 640, height: 660 } })
    ).open(site.url + flat);
    await game.click("Lab");
    const chooser = game.page.waitForEvent("filechooser");
    await game.click("Import");
    const sheet = "name;speed;launch\r\nÅsa’s;21,5;10\r\n";
    await (
        await chooser
    ).setFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(`\ufeff${sheet}`, "utf16le") });
    await game.next("notice", { text: /Imported 1 of 1/ });
    await game.placeOf("Åsa’s");
    await game.drop("old.csv", [...Buffer.from("name,speed\nZo\xeb\x92s,18\n", "latin1")]);
    await game.placeOf("Zoë’s");

    const download = async (start) => {
        const started = game.page.waitForEvent("download");
        await start();
        return readFile(await (await started).path());
    };
    assert.match((await download(() => game.click("Path as CSV"))).toString(), /^t_s,east_m/);
    assert.match((await download(() => game.click("Plots as SVG"))).toString(), /Zoë’s/);
    assert.equal((await download(() => game.press("o"))).readUInt32BE(16), 640);
    await game.close();
});

for (const [kind, headers] of Object.entries({ slices: {}, threads: isolation }))
    test(`With ${kind}, frames go on while a world opens, and the solver answers`, async () => {
        const server = await serveSite(headers);
        after(server.close);
        const game = await (await Game.in(browser)).open(server.url + flat);
        await game.page.evaluate(function count() {
            globalThis.frameCount = (globalThis.frameCount ?? 0) + 1;
            requestAnimationFrame(count);
        });
        const frameCount = () => game.page.evaluate(() => globalThis.frameCount);
        await game.drop("hill.asc", [...Buffer.from("ncols 3 nrows 3 cellsize 300 0 1 2 1 2 3 0 5 1")]);
        const before = await frameCount();
        await game.next("notice", { text: /Opened hill/ });
        // Work that held up the page would be over in three.
        assert.ok((await frameCount()) - before > 6);
        await game.page.mouse.click(320, 215);
        await game.next("notice", { text: /Found a carry|nearest misses/ });
        assert.equal(game.page.workers().length > 0, kind === "threads");
        await game.close();
    });

test("A key and the mouse swing, and a finished game's link starts a game against its ghost", async () => {
    const options = { permissions: ["clipboard-read", "clipboard-write"] };
    const game = await (await Game.in(browser, options)).open(`${site.url}?play=javelin&log-widgets`);
    await game.press("Space");
    // The events' own times count, however late they come. None can be from before the page was opened.
    await game.page.waitForFunction(() => performance.now() > 3500);
    const devTools = await game.page.context().newCDPSession(game.page);
    const swing = async () => {
        const start = Date.now() / 1000 - 3;
        for (const [type, timestamp] of Object.entries({ keyDown: start, keyUp: start + 2.4 }))
            await devTools.send("Input.dispatchKeyEvent", { type, timestamp, code: "Space", key: " " });
    };
    await swing();
    const timed = await game.next("release");
    assert.ok(Math.abs(timed.thrown.speed - timed.aimed.speed) < 0.02);
    await game.press("Space", "Space");

    await game.page.mouse.move(320, 180);
    await game.frames(3);
    await game.page.mouse.down();
    await game.page.mouse.move(320, 270, { steps: 3 });
    await game.page.mouse.move(360, 140, { steps: 3 });
    await game.page.mouse.up();
    const pushed = await game.next("release");
    assert.ok(pushed.thrown.heading > pushed.aimed.heading + 3);

    for (let attempt = 3; attempt <= 6; ++attempt) {
        await game.press("Space", "Space", "Space");
        await swing();
        await game.next("release");
    }
    await game.press("Space", "Space");
    await game.click("Challenge a friend");
    const link = await game.page.evaluate(() => navigator.clipboard.readText());
    await game.open(link.replace("#", "?log-widgets#"));
    await game.next("notice", { text: /^The score to beat is .* You play Ghost/ });
    await game.press("Escape");
    await game.placeOf("Continue");
    await game.close();
});

test("The computer takes its turn, and a game can be left while it thinks and resumed after a reload", async () => {
    const game = await (
        await Game.in(browser, { viewport: { width: 900, height: 700 } })
    ).open(`${site.url}?controls=assisted&seed=1&log-widgets`);
    await game.click("Menu", "Players: you, amateur, assisted", "1", "Disc golf");
    await game.press("Space", "Space", "Space");
    await game.next("ruling", { player: 1 });
    await game.press("Space");
    await game.next("ruling", { player: 2 });
    // Who throws next depends on the lies, so a new game gives the computer its turn again.
    await game.click("Menu", "Start again");
    await game.press("Space", "Space", "Space");
    await game.next("ruling", { player: 1 });
    await game.press("Space");
    await game.click("Menu", "Back to the sandbox");
    await eventually("the records file", () => game.stored("/stored/updraft/records.json"));
    await game.open();
    await game.placeOf("Continue");
    await game.close();
});

// The page among the things that a browser may do or refuse.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, Game, launchChromium, serveSite } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

const flat = "?world=flat&log-widgets";

test("A browser without WebGL 2 is told so", async () => {
    const plain = await launchChromium("--disable-webgl2");
    after(() => plain.close());
    const game = await Game.in(plain);
    await game.page.goto(site.url);
    await game.page.getByText("needs WebGL 2").waitFor();
    await game.close();
});

test("It plays in another site's frame, with storage and the clipboard refused", async () => {
    const game = await Game.in(browser, { goesOffline: true });
    await game.page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("", "SecurityError");
        };
    });
    await game.open(site.frameUrl + flat);
    await game.next("error", { text: /refuses storage/ });
    await game.page.mouse.click(320, 20);
    await game.throwFromWalk();
    await game.press("k", "l");
    await game.next("notice", { text: "Saved Frisbee 1, but only until this page closes" });
    const frame = game.page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Copy" }).click();
    const field = frame.getByRole("textbox", { name: "copy this yourself" });
    assert.match(await field.inputValue(), /games\/updraft\/#throw=/);
    assert.equal(game.has("notice"), false);
    await game.waitUntilStored();
    await game.close();
});

test("Full storage is reported, and the game runs on", async () => {
    const game = await Game.in(browser, { goesOffline: true });
    const devTools = await game.page.context().newCDPSession(game.page);
    await devTools.send("Storage.overrideQuotaForOrigin", {
        origin: new URL(site.url).origin,
        quotaSize: 20000,
    });
    await game.open(site.url + flat);
    await game.throwFromWalk();
    await game.press("k");
    await game.next("error", { text: /storage is full/ });
    await game.throwFromWalk();
    assert.equal(game.has("notice"), false);
    await game.close();
});

test("The mouse, the screen, sound, a gamepad and the browser's own keys all work, and a hidden tab pauses", async () => {
    const game = await Game.in(browser);
    await game.page.addInitScript(() => {
        globalThis.sounds = [];
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (...times) {
            globalThis.sounds.push(this);
            start.apply(this, times);
        };
    });
    const { page } = await game.open(site.url + flat);
    const holds = (look) => eventually(String(look), () => page.evaluate(look));

    await page.mouse.move(300, 150);
    await page.mouse.down({ button: "right" });
    await holds(() => document.pointerLockElement !== null);
    await page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { movementX: 100 })));
    await page.mouse.up({ button: "right" });
    await holds(() => document.pointerLockElement === null);
    assert.notEqual((await game.throwFromWalk()).release.heading, 0);
    await holds(() =>
        globalThis.sounds.some(
            (sound) => sound.context.state === "running" && sound.buffer.getChannelData(0).some(Boolean),
        ),
    );

    await page.evaluate(() => {
        globalThis.taken = [];
        addEventListener("keydown", (event) => event.defaultPrevented && globalThis.taken.push(event.code));
    });
    await game.press("Control+k", "Alt+d", "Meta+r", "F2", "F12", "c");
    assert.deepEqual(await page.evaluate(() => globalThis.taken), ["KeyC"]);
    await game.next("camera", { camera: "chase" });
    assert.equal(game.has("notice"), false);

    // Headless Chromium has no gamepad and never hides a page, so these two are played by the test.
    await page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 3, value: 0 }));
        navigator.getGamepads = () => [null, { mapping: "standard", buttons, axes: [0, 0, 0, 0] }];
        dispatchEvent(new Event("gamepadconnected"));
    });
    await game.next("camera", { camera: "side" });
    const setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(setHidden, true);
    await holds(() => globalThis.sounds[0].context.state === "suspended");
    await game.press("c");
    await game.frames(10);
    assert.equal(game.has("camera"), false);
    await page.evaluate(setHidden, false);
    await game.next("camera", { camera: "overhead" });

    await game.press("f");
    await holds(() => document.fullscreenElement !== null);
    await game.close();
});

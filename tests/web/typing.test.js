// Typing in the game's fields, and what else needs a real control or a real tap. The tests share one page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, Game, launchChromium, serveSite } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
const game = await Game.in(browser, { viewport: { width: 800, height: 900 }, hasTouch: true });
after(() => game.close().finally(() => browser.close().then(site.close)));
const { page } = await game.open(`${site.url}?world=flat&quality=low&log-widgets`);
const devTools = await page.context().newCDPSession(page);

/** A key that does nothing tells the game that the player has stopped using fingers. */
async function takeToKeys() {
    await game.press("ShiftLeft");
    await game.frames(6);
}

async function startTyping() {
    await takeToKeys();
    await game.click("Launch");
    await game.next("focus", { text: "field" });
    await page.locator("#typing:focus").waitFor();
}

/** A touch that is called off does nothing but tell the game that the player now uses fingers. */
async function takeToFingers() {
    await devTools.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: 100, y: 400 }],
    });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await game.frames(6);
}

test("Letters arrive once each from a Mac's Option key and an input method, and a screen reader hears the error", async () => {
    await startTyping();
    await game.press("a");
    const optionC = { code: "KeyC", key: "ç", modifiers: 1 };
    await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", text: "ç", ...optionC });
    await devTools.send("Input.dispatchKeyEvent", { type: "keyUp", ...optionC });
    await devTools.send("Input.imeSetComposition", { text: "e^", selectionStart: 2, selectionEnd: 2 });
    // This Enter chooses the letter, and must not end the field.
    await devTools.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        code: "Enter",
        key: "Enter",
        windowsVirtualKeyCode: 229,
    });
    await devTools.send("Input.insertText", { text: "ệ🥏" });
    await game.press("z", "x", "Backspace", "Enter");
    await game.next("error", { text: /\Waçệ🥏z\W/u });
    await game.next("focus", { text: "game" });
    assert.match(await page.locator("[aria-live=assertive]").textContent(), /açệ🥏z/u);
    await page.locator("#game:focus").waitFor();
});

test("In a field, Tab, Shift+Tab and Ctrl+S are kept from the browser", async () => {
    await page.evaluate(() => {
        globalThis.taken = [];
        addEventListener("keydown", (event) => event.defaultPrevented && globalThis.taken.push(event.code));
    });
    for (const keys of ["Tab", "Shift+Tab", "Control+s"]) {
        await startTyping();
        await game.press(keys);
        await game.frames(6);
        if (await page.locator("#typing").isVisible()) await game.press("Escape");
        await page.locator("#game:focus").waitFor();
    }
    const taken = await page.evaluate(() => globalThis.taken);
    assert.deepEqual(
        taken.filter((code) => !/Shift|Escape/.test(code)),
        ["Tab", "Tab", "KeyS"],
    );
});

test("Beside a notch, a finger's box names its field and value, and can be cleared or called off", async () => {
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, left: 59, bottom: 34 } });
    await takeToFingers();
    assert.deepEqual(await page.locator("#game").boundingBox(), { x: 59, y: 47, width: 741, height: 819 });
    const field = page.getByRole("textbox", { name: "Launch" });
    const button = (name) => page.getByRole("button", { name });
    const answer = async (text, name) => {
        await button("Clear").tap();
        assert.equal(await field.inputValue(), "");
        await page.keyboard.insertText(text);
        await button(name).tap();
        await game.frames(12);
        await game.tap("Launch");
        return field.inputValue();
    };
    await game.tap("Launch");
    for (const control of [field, ...["Clear", "Cancel", "Done"].map(button)]) {
        const { width, height } = await control.boundingBox();
        assert.ok(Math.min(width, height) >= 44);
    }
    assert.match(await answer("21,5", "Done"), /^21\.5 ?°$/);
    assert.match(await answer("3", "Cancel"), /^21\.5 ?°$/);
    await button("Cancel").tap();
    await game.frames(12);
});

test("Where a link may be copied only within a tap, a finger gets the share sheet, and a key gets a button", async () => {
    await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => {
            if (globalThis.event?.type !== "submit") throw new DOMException("", "NotAllowedError");
            globalThis.copied = text;
        };
        navigator.share = async ({ url }) => void (globalThis.shared = url);
    });
    await game.press("Space", "l");
    await page.getByRole("textbox", { name: "Copy this" }).waitFor();
    assert.equal(await page.getByText("Copied").count(), 0);
    await page.getByRole("button", { name: "Copy" }).click();
    await page.locator("[aria-live=polite]").getByText("Copied a link").waitFor({ state: "attached" });
    const link = await page.evaluate(() => globalThis.copied);
    assert.match(link, /#throw=/);

    // The finger comes down before the frame that handles the key.
    await page.evaluate(() => {
        const canvas = document.getElementById("game");
        for (const type of ["keydown", "keyup"])
            canvas.dispatchEvent(new KeyboardEvent(type, { code: "KeyL", key: "l", bubbles: true }));
        for (const type of ["pointerdown", "pointercancel"])
            canvas.dispatchEvent(
                new PointerEvent(type, { pointerType: "touch", clientX: 100, clientY: 400 }),
            );
    });
    assert.match(
        await eventually("the share sheet", () => page.evaluate(() => globalThis.shared)),
        /#throw=/,
    );
});

test("Where it is too late for the file picker, a button opens it", async () => {
    await page.evaluate(() => {
        HTMLInputElement.prototype.showPicker = () => {
            throw new DOMException("", "NotAllowedError");
        };
    });
    await takeToKeys();
    await game.click("Lab", "Import");
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Choose a file" }).click();
    await (
        await chooser
    ).setFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from("name,speed\nA,20\n") });
    await game.next("notice", { text: /Imported 1 of 1/ });
});

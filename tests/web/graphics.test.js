// The picture on a device that is slow, that has small textures, or that takes its graphics away.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, launchChromium, serveSite } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

/** Runs in the page. It plays a slow iPhone whose textures stop at 64 pixels, and notes what is asked of it. */
function playOldPhone() {
    const gl = WebGL2RenderingContext.prototype;
    const { blitFramebuffer, getParameter, shaderSource, texImage2D, generateMipmap } = gl;
    const asked = (globalThis.asked = { sceneWidth: 0, shaders: [], longestSide: 0 });
    gl.getParameter = function (name) {
        return (
            { [gl.RENDERER]: "Apple GPU", [gl.MAX_TEXTURE_SIZE]: 64 }[name] ?? getParameter.call(this, name)
        );
    };
    gl.blitFramebuffer = function (...edges) {
        asked.sceneWidth = edges[2];
        blitFramebuffer.apply(this, edges);
    };
    gl.shaderSource = function (shader, source) {
        asked.shaders.push(source);
        shaderSource.call(this, shader, source);
    };
    // Only pictures have mipmaps.
    let side = 0;
    gl.texImage2D = function (...values) {
        side = Math.max(values[3], values[4]);
        texImage2D.apply(this, values);
    };
    gl.generateMipmap = function (target) {
        asked.longestSide = Math.max(asked.longestSide, side);
        generateMipmap.call(this, target);
    };
    // Anisotropy takes seconds in software. Only the overlay draws with a scissor, and it would hide a small picture.
    const { drawElements, getExtension } = gl;
    gl.getExtension = function (name) {
        return /anisotropic/.test(name) ? null : getExtension.call(this, name);
    };
    gl.drawElements = function (mode, count, ...rest) {
        drawElements.call(this, mode, this.isEnabled(gl.SCISSOR_TEST) ? 0 : count, ...rest);
    };
    // The game's clock gives 60 frames a second, however busy the machine is, until the test slows it.
    const request = requestAnimationFrame;
    let [lastRealMs, nowMs] = [0, 0];
    globalThis.frameMs = 1000 / 60;
    globalThis.requestAnimationFrame = (work) =>
        request((realMs) => {
            if (realMs !== lastRealMs) nowMs += globalThis.frameMs;
            lastRealMs = realMs;
            work(nowMs);
        });
}

const phone = { isSeen: true, hasTouch: true, viewport: { width: 160, height: 120 }, deviceScaleFactor: 3 };

async function openOnOldPhone(query) {
    const game = await Game.in(browser, phone);
    await game.page.addInitScript(playOldPhone);
    await game.open(`${site.url}?world=flat&log${query}`);
    await game.frames(1);
    return game;
}

/** Returns the green pixels of the canvas's right half, as a share of that half. */
function grassIn(game) {
    return game.page.evaluate(async () => {
        // This callback follows the game's, while the frame can still be read.
        await new Promise(requestAnimationFrame);
        const { width, height } = document.getElementById("game");
        const gl = document.getElementById("game").getContext("webgl2");
        const pixels = new Uint8Array(2 * width * height);
        gl.readPixels(width / 2, 0, width / 2, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        let count = 0;
        for (let at = 0; at < pixels.length; at += 4) count += pixels[at + 1] > pixels[at + 2] + 30 ? 1 : 0;
        return count / (pixels.length / 4);
    });
}

test("An old phone starts with half its pixels, draws fewer when it is slow, and is asked only what it can do", async () => {
    const game = await openOnOldPhone("");
    const asked = await game.page.evaluate(() => globalThis.asked);
    assert.equal(asked.sceneWidth, 240);
    assert.equal(asked.longestSide, 64);
    assert.match(
        asked.shaders.find((source) => source.includes("Out_Color")),
        /highp/,
    );
    assert.doesNotMatch(asked.shaders.join(), /mediump/);
    assert.ok((await grassIn(game)) > 0.1);

    await game.page.evaluate(() => (globalThis.frameMs = 250));
    await game.next("quality", { text: "low at 25%" });
    assert.ok((await grassIn(game)) > 0.1);
    const widths = () => [globalThis.asked.sceneWidth, document.getElementById("game").width];
    assert.deepEqual(await game.page.evaluate(widths), [120, 480]);
    await game.close();
});

test("A chosen quality has all the pixels, and its picture comes back with a lost context", async () => {
    const game = await openOnOldPhone("&quality=medium");
    assert.equal(await game.page.evaluate(() => globalThis.asked.sceneWidth), 480);
    // The camera would go on gliding to its place.
    await game.page.evaluate(() => (globalThis.frameMs = 0));
    await game.frames(2);
    const before = await grassIn(game);
    assert.ok(before > 0.1);
    await game.page.evaluate(() => {
        globalThis.loss = document
            .getElementById("game")
            .getContext("webgl2")
            .getExtension("WEBGL_lose_context");
        globalThis.loss.loseContext();
    });
    await game.page.getByText("taken the graphics away").waitFor();
    await game.page.evaluate(() => globalThis.loss.restoreContext());
    await game.page.getByText("taken the graphics away").waitFor({ state: "hidden" });
    await game.frames(2);
    assert.equal(await grassIn(game), before);
    await game.press("Space");
    await game.next("phase", { phase: "aim" });
    await game.close();
});

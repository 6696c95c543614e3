// A headless Chromium, and the game running in one of its pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { project } from "./server.js";

export * from "./server.js";

// Only a fault takes this long, however busy the machine is.
export const patienceMs = Number(process.env.UPDRAFT_PATIENCE_S ?? 240) * 1000;

export function launchChromium(...args) {
    return chromium.launch({
        executablePath:
            process.env.CHROMIUM ??
            execFileSync("sh", ["-c", "command -v chromium-headless-shell"]).toString().trim(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...args],
    });
}

/** The JSON that the desktop's updraft-sim prints. */
export function simulate(line) {
    return JSON.parse(execFileSync(join(project, "build/bin/updraft-sim"), [...line.split(" "), "--json"]));
}

export async function eventually(what, look) {
    for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(20)) {
        const found = await look();
        if (found) return found;
    }
    assert.fail(`waited in vain for ${what}`);
}

/** Runs in the page. WebGL still checks the state of every draw, but paints only its first triangle. */
function drawLess() {
    const gl = WebGL2RenderingContext.prototype;
    const { drawArrays, drawElements, drawElementsInstanced } = gl;
    gl.drawArrays = function (mode, first, count) {
        drawArrays.call(this, mode, first, Math.min(count, 3));
    };
    gl.drawElements = function (mode, count, ...rest) {
        drawElements.call(this, mode, Math.min(count, 3), ...rest);
    };
    gl.drawElementsInstanced = function (mode, count, type, offset, instances) {
        drawElementsInstanced.call(this, mode, Math.min(count, 3), type, offset, Math.min(instances, 1));
    };
}

/** It reads the game's log from the console, so the address must have `log` or `log-widgets`. */
export class Game {
    /** Console errors, complaints from WebGL, uncaught exceptions, and requests that fail or go elsewhere. */
    faults = [];
    /** A test that breaks the network sets this to a pattern for the errors that it expects. */
    allowed = undefined;
    #events = [];
    #widgets = [];

    constructor(page) {
        this.page = page;
        page.setDefaultTimeout(patienceMs);
        page.on("console", (message) => {
            const text = message.text();
            if (this.allowed?.test(text)) return;
            // Chromium logs an error when a frame is refused the clipboard, which the page provides for.
            if (
                (message.type() === "error" && !/ermissions policy/.test(text)) ||
                /INVALID_|GL_INVALID/.test(text)
            )
                this.faults.push(text);
            if (!text.startsWith('{"event"')) return;
            const event = JSON.parse(text);
            if (event.event === "widgets") this.#widgets = event.widgets;
            else this.#events.push(event);
        });
        page.on("pageerror", (fault) => this.faults.push(String(fault)));
        page.on("request", (request) => {
            if (!/^(blob:|data:|http:\/\/(127\.0\.0\.1|localhost):)/.test(request.url()))
                this.faults.push(request.url());
        });
    }

    /**
     * Software drawing is slow, so the window is small, and the picture is whole only if it `isSeen`. Storing the
     * site takes time too, so the page has service workers only if it `goesOffline`.
     */
    static async in(browser, { isSeen = false, goesOffline = false, ...options } = {}) {
        const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
        if (!isSeen) await context.addInitScript(drawLess);
        if (!goesOffline) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
        return new Game(await context.newPage());
    }

    /** With no address, it reloads the page. */
    async open(url) {
        await (url
            ? this.page.goto(url, { waitUntil: "commit" })
            : this.page.reload({ waitUntil: "commit" }));
        this.#events = [];
        this.#widgets = [];
        await this.next("phase", { phase: "walk" });
        return this;
    }

    /** Takes the oldest such event. Each wanted value is equal to the event's, or a pattern for it. */
    async next(name, wanted = {}) {
        const fits = (event) =>
            event.event === name &&
            Object.entries(wanted).every(([key, value]) =>
                value.test ? value.test(event[key]) : value === event[key],
            );
        await eventually(
            `${name} ${Object.values(wanted)} after ${JSON.stringify(this.#events.slice(-3))}`,
            () => {
                assert.deepEqual(this.faults, []);
                return this.#events.some(fits);
            },
        );
        return this.#events.splice(this.#events.findIndex(fits), 1)[0];
    }

    has(name) {
        return this.#events.some((event) => event.event === name);
    }

    async press(...keys) {
        for (const key of keys) await this.page.keyboard.press(key);
    }

    /** G goes to the landing place, which ends the flight at once. */
    async throwFromWalk() {
        await this.press("Space", "Space", "Space", "g");
        return this.next("throw");
    }

    /** The centre of a control, in CSS pixels. */
    async placeOf(name) {
        const { x, y } = await eventually(`the control ${name}`, () =>
            this.#widgets.findLast((each) => each.name === name),
        );
        const ratio = await this.page.evaluate(() => devicePixelRatio);
        const canvas = await this.page.evaluate(() =>
            document.getElementById("game").getBoundingClientRect(),
        );
        return { x: canvas.x + x / ratio, y: canvas.y + y / ratio };
    }

    shows(name) {
        return this.#widgets.some((each) => each.name === name);
    }

    async click(...names) {
        for (const name of names) {
            const { x, y } = await this.placeOf(name);
            await this.page.mouse.click(x, y);
            await this.frames(6);
        }
    }

    async tap(...names) {
        for (const name of names) {
            const { x, y } = await this.placeOf(name);
            await this.page.touchscreen.tap(x, y);
            await this.frames(6);
        }
    }

    /** Puts fingers down at each `from`, slides them to each `to`, and lifts them after some frames. */
    async swipe(strokes, heldFrames = 1) {
        const devTools = await this.page.context().newCDPSession(this.page);
        const touch = (type, share) =>
            devTools.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: strokes.map(({ from, to }, id) => ({
                    id,
                    x: from.x + share * (to.x - from.x),
                    y: from.y + share * (to.y - from.y),
                })),
            });
        await touch("touchStart", 0);
        for (const share of [0.5, 1]) await touch("touchMove", share);
        await this.frames(heldFrames);
        await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        await this.frames(4);
    }

    async drop(name, bytes) {
        await this.page.evaluate(
            ([fileName, numbers]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(numbers)], fileName));
                document
                    .getElementById("game")
                    .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            },
            [name, bytes],
        );
    }

    /** The text of a file in the browser's storage, or undefined. */
    stored(path) {
        return this.page.evaluate(async (key) => {
            const resultOf = (request) =>
                new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await resultOf(indexedDB.open("updraft"));
            const file = await resultOf(database.transaction("files").objectStore("files").get(key));
            return file && new TextDecoder().decode(file.bytes);
        }, path);
    }

    /** Waits until a service worker holds the whole site. */
    async waitUntilStored() {
        const frame = this.page.frames().at(-1);
        const isActive = async () => (await navigator.serviceWorker.ready).active.state === "activated";
        await eventually("the service worker", () => frame.evaluate(isActive));
    }

    async frames(count) {
        await this.page
            .frames()
            .at(-1)
            .evaluate(async (left) => {
                while (left-- > 0) await new Promise(requestAnimationFrame);
            }, count);
    }

    async close() {
        await this.page.context().close();
        assert.deepEqual(this.faults, []);
    }
}

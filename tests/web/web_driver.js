// The few WebDriver commands that play the game in a browser that Playwright cannot drive.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./browser.js";

/** This is WebDriver's code for the Enter key. */
export const enter = "\uE007";

async function freePort() {
    const server = createServer();
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address();
    await new Promise((resolve) => server.close(resolve));
    return port;
}

export class WebDriver {
    #address;
    #process;
    #home;

    /** Starts a driver and its browser, with a home folder of their own. */
    static async start({ program, capabilities = {}, env = {} }) {
        const driver = new WebDriver();
        const port = await freePort();
        driver.#home = mkdtempSync(join(tmpdir(), "updraft-browser-"));
        driver.#address = `http://127.0.0.1:${port}`;
        driver.#process = spawn(program, [`--port=${port}`], {
            env: { ...process.env, ...env, HOME: driver.#home },
            stdio: "ignore",
        });
        try {
            await eventually(program, () => driver.#send("GET", "/status").catch(() => undefined));
            const session = await driver.#send("POST", "/session", {
                capabilities: { alwaysMatch: capabilities },
            });
            driver.#address += `/session/${session.sessionId}`;
            driver.version = session.capabilities.browserVersion;
            await driver.#send("POST", "/window/rect", { width: 1000, height: 800 });
        } catch (fault) {
            await driver.stop();
            throw fault;
        }
        return driver;
    }

    async #send(method, path, body) {
        const response = await fetch(this.#address + path, {
            method,
            headers: { "Content-Type": "application/json" },
            body: JSON.stringify(body),
        });
        const { value } = await response.json();
        if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
        return value;
    }

    open(url) {
        return this.#send("POST", "/url", { url });
    }

    /** Runs a function in the page, and waits for what it returns. */
    evaluate(work, ...args) {
        return this.#send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
    }

    press(...values) {
        const actions = values.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
        return this.#send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
    }

    click({ x, y }) {
        const actions = [
            { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
            ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ];
        return this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }

    async screenshot() {
        return Buffer.from(await this.#send("GET", "/screenshot"), "base64");
    }

    async stop() {
        await this.#send("DELETE", "").catch(() => {});
        this.#process.kill();
        rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }
}

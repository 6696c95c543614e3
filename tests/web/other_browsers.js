// Plays the site in WebKitGTK and Firefox. scripts/check-browsers runs it, with a display.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, isolation, project, serveSite, siteFolder } from "./browser.js";
import { enter, WebDriver } from "./web_driver.js";

const webKit = { program: "WebKitWebDriver" };
const sharingWebKit = { ...webKit, env: { JSC_useSharedArrayBuffer: "1" } };
// Firefox refuses to draw WebGL in software unless it is told to.
const firefox = {
    program: "geckodriver",
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
};
// A row gives a name, a browser, the server's headers, and the program that the page must choose.
const cases = [
    ["WebKitGTK", webKit, {}, "sliced"],
    ["WebKitGTK, isolated", webKit, isolation, "sliced"],
    ["WebKitGTK, isolated, with shared memory", sharingWebKit, isolation, "threaded"],
    ["Firefox", firefox, {}, "sliced"],
    ["Firefox, isolated", firefox, isolation, "threaded"],
];
const screenshots = join(project, "build-web/screenshots");
mkdirSync(screenshots, { recursive: true });

/** Runs in the page, since WebDriver cannot read the console. */
function keepLog() {
    Object.assign(globalThis, { events: [], faults: [], widgets: [] });
    console.log = (line) => {
        const event = JSON.parse(line);
        if (event.event === "widgets") globalThis.widgets = event.widgets;
        else globalThis.events.push(event);
    };
    console.error = (fault) => globalThis.faults.push(String(fault));
    addEventListener("error", ({ message }) => globalThis.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => globalThis.faults.push(String(reason)));
}

/** Runs in the page. WebKit calls even a software renderer "Apple GPU", where anisotropy takes seconds a frame. */
function hideAnisotropy() {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
        return /anisotropic/.test(name) ? null : getExtension.call(this, name);
    };
}

const folder = mkdtempSync(join(tmpdir(), "updraft-site-"));
after(() => rmSync(folder, { recursive: true }));
cpSync(siteFolder, folder, { recursive: true });
const page = readFileSync(join(folder, "index.html"), "utf8");
writeFileSync(
    join(folder, "index.html"),
    page.replace("</head>", `<script>(${keepLog})(); (${hideAnisotropy})();</script></head>`),
);

/** Takes the oldest event of that name whose JSON fits the pattern. */
function nextEvent(driver, name, pattern = /./) {
    const take = (wanted, source) => {
        const index = globalThis.events.findIndex(
            (each) => each.event === wanted && JSON.stringify(each).match(source),
        );
        const stopped =
            document.getElementById("progress").hidden && document.getElementById("words").textContent;
        return {
            faults: globalThis.faults.concat(stopped || []),
            event: index >= 0 && globalThis.events.splice(index, 1)[0],
        };
    };
    return eventually(`${name} ${pattern}`, async () => {
        const { faults, event } = await driver.evaluate(take, name, pattern.source);
        assert.deepEqual(faults, []);
        return event;
    });
}

function placeOf(driver, name) {
    const find = (wanted) => globalThis.widgets.findLast((each) => each.name === wanted);
    return eventually(name, () => driver.evaluate(find, name));
}

async function click(driver, name) {
    await driver.click(await placeOf(driver, name));
}

async function throwFromWalk(driver) {
    await driver.press(" ", " ", " ", "g");
    return nextEvent(driver, "throw");
}

for (const [name, browser, headers, program] of cases)
    test(`In ${name}, the game throws, types, copies, saves, and starts again offline`, async (check) => {
        const site = Object.assign(await serveSite(headers), { folder });
        check.after(site.close);
        const driver = await WebDriver.start(browser);
        check.after(() => driver.stop());
        const look = async (moment) =>
            writeFileSync(
                join(screenshots, `${name.replace(/\W+/g, "-")}-${moment}.png`),
                await driver.screenshot(),
            );

        await driver.open(`${site.url}?log-widgets`);
        await nextEvent(driver, "phase", /walk/);
        await click(driver, "Launch");
        await eventually("the field", () => driver.evaluate(() => document.activeElement.id === "typing"));
        await driver.press(..."21.5", enter);
        await nextEvent(driver, "focus", /game/);
        const thrown = await throwFromWalk(driver);
        assert.equal(thrown.release.launch, 21.5);
        await driver.press("k");
        await nextEvent(driver, "notice", /Saved Frisbee 1"/);
        await look("thrown");

        await driver.press("l");
        const copying = await eventually("the link", () =>
            driver.evaluate(() =>
                document.getElementById("prompt").open
                    ? "its button"
                    : /Copied/.test(document.getElementById("news").textContent) && "the key",
            ),
        );
        if (copying === "its button") {
            await look("copy");
            await driver.press(enter);
        }
        await nextEvent(driver, "notice", /Copied/);

        await eventually("the service worker", () =>
            driver.evaluate(async () => (await navigator.serviceWorker.ready).active.state === "activated"),
        );
        site.isOffline = true;
        await driver.open(`${site.url}?log-widgets&quality=medium`);
        await nextEvent(driver, "phase", /walk/);
        await look("offline");
        await click(driver, "Lab");
        await placeOf(driver, "Frisbee 1");
        await throwFromWalk(driver);

        // Only WebKit's driver closes a file picker as soon as it opens.
        if (browser !== firefox) {
            await driver.evaluate(() => {
                document.getElementById("picker").oncancel = () =>
                    globalThis.events.push({ event: "picker" });
            });
            await click(driver, "Import");
            await nextEvent(driver, "picker");
        }

        const programs = site.sent.flatMap((file) => file.name.match(/(sliced|threaded)(?=\.bin)/g) ?? []);
        assert.deepEqual(programs, [program]);
        check.diagnostic(
            `version ${driver.version} copied with ${copying}, and threw ${thrown.end.distance_m} m`,
        );
    });

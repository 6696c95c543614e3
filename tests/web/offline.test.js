// Loading the site: the first visit, a start with no network, updates, and a download that goes wrong.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, Game, isolation, launchChromium, project, serveSite, simulate } from "./browser.js";

const browser = await launchChromium();
after(() => browser.close());

const flat = "?world=flat&quality=low&log";
const viewport = { width: 320, height: 200 };

async function host(headers) {
    const site = await serveSite(headers);
    after(site.close);
    return site;
}

/** Lays out the site again with one more file, and returns its folder. */
function nextBuild() {
    const folder = mkdtempSync(join(tmpdir(), "updraft-site-"));
    after(() => rmSync(folder, { recursive: true }));
    cpSync(join(project, "build-web/cmake/parts"), join(folder, "parts"), { recursive: true });
    writeFileSync(join(folder, "parts/more.bin"), "more");
    execFileSync(join(project, "scripts/make_site.py"), [join(folder, "parts"), join(folder, "site")]);
    return join(folder, "site");
}

const versionsIn = (text) => [...new Set(text.match(/\b[0-9a-f]{12}(?=\/)/g))];
const versionOf = (site) => versionsIn(readFileSync(join(site.folder, "index.html"), "utf8"));
const programsSentBy = (site) =>
    site.sent.map(({ name }) => name.match(/(sliced|threaded)\.bin/)?.[1]).filter(Boolean);

async function versionsLoadedBy(game) {
    const addresses = await game.page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
    );
    return versionsIn(addresses.join(" "));
}

test("A first visit fetches at most 7 MB, and from then on the game starts offline, in one whole version", async (check) => {
    const site = await host();
    const game = await (await Game.in(browser, { viewport, goesOffline: true })).open(site.url + flat);
    await game.waitUntilStored();
    const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
    check.diagnostic(`a first visit fetches ${bytes} bytes`);
    assert.ok(bytes <= 7e6, `${bytes} bytes`);
    assert.deepEqual(programsSentBy(site), ["sliced"]);

    const devTools = await game.page.context().newCDPSession(game.page);
    const manifest = await devTools.send("Page.getAppManifest");
    assert.deepEqual(manifest.errors, []);
    const { icons, start_url: start } = JSON.parse(manifest.data);
    for (const { src, sizes } of icons) {
        const png = readFileSync(join(site.folder, src));
        assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }

    const first = versionOf(site);
    site.folder = nextBuild();
    assert.notDeepEqual(versionOf(site), first);
    site.cuts = /sliced\.bin/;
    const stateOfUpdate = await game.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        const found = new Promise(
            (resolve) => (registration.onupdatefound = () => resolve(registration.installing)),
        );
        registration.update();
        const worker = await found;
        while (worker.state === "installing")
            await new Promise((resolve) => (worker.onstatechange = resolve));
        return worker.state;
    });
    assert.equal(stateOfUpdate, "redundant");
    site.isOffline = true;
    await game.open(site.url + start + flat);
    assert.deepEqual(await versionsLoadedBy(game), first);

    Object.assign(site, { isOffline: false, cuts: undefined });
    await eventually("the update", () =>
        game.page.evaluate(async () =>
            (await navigator.serviceWorker.ready).update().then(Boolean, () => false),
        ),
    );
    await game.next("notice", { text: /new version is ready/ });
    await game.waitUntilStored();
    await game.throwFromWalk();
    site.isOffline = true;
    await game.open(site.url + flat);
    assert.deepEqual(await versionsLoadedBy(game), versionOf(site));
    assert.equal(programsSentBy(site).includes("threaded"), false);
    await game.close();
});

test("After one visit, the headland, a challenge and the tour all open offline", async () => {
    const site = await host();
    const game = await (await Game.in(browser, { viewport, goesOffline: true })).open(site.url + flat);
    await game.waitUntilStored();
    const { link, end } = simulate(
        "throw --world headland --from=-150,-3 --heading 250 --wind 5 --wind-from 262 --share",
    );
    const choose = () => game.page.evaluate((hash) => (location.hash = hash), link);

    site.isOffline = true;
    await game.open(site.url + flat);
    await choose();
    await game.next("notice", { text: /^Opened Shared/ });
    assert.deepEqual((await game.throwFromWalk()).end, end);

    await game.open(site.url + "?quality=low&log&controls=assisted#challenge=first-throw");
    await game.next("phase", { phase: "aim" });
    await game.press("Space", "Space");
    await game.next("release");
    await game.open(site.url + "?quality=low&log&play=tour");
    await game.next("notice", { text: /^Valley Open/ });
    await game.close();
});

test("An isolated page fetches only the program with threads, and has its threads offline too", async () => {
    const site = await host(isolation);
    const game = await (await Game.in(browser, { viewport, goesOffline: true })).open(site.url + flat);
    await game.waitUntilStored();
    assert.deepEqual(programsSentBy(site), ["threaded"]);
    site.isOffline = true;
    await game.open();
    await game.throwFromWalk();
    await game.press("k");
    await game.next("notice", { text: "Saved Frisbee 1" });
    assert.ok(game.page.workers().length > 0);

    // Once the site has been taken down, the next start lets go of its address.
    Object.assign(site, { isOffline: false, folder: join(site.folder, "gone") });
    await game.page.reload();
    await eventually("the service worker to leave", () =>
        game.page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())),
    );
    await game.close();
});

test("A lost script and a stalled download can be tried again, and refused shared memory means no threads", async () => {
    const site = await host(isolation);
    const game = await Game.in(browser, { viewport });
    await game.page.addInitScript(() => {
        WebAssembly.Memory = function () {
            throw new RangeError("Out of memory");
        };
        // The page's patience runs out when the test says so.
        const wait = setTimeout;
        globalThis.setTimeout = (work, delayMs, ...rest) => {
            if (delayMs >= 10000) globalThis.endWait = () => work(...rest);
            return delayMs >= 10000 ? 0 : wait(work, delayMs, ...rest);
        };
    });
    const tryAgain = game.page.getByRole("button", { name: "Try again" });
    site.cuts = /storage\.js/;
    await game.page.goto(`${site.url}${flat}#lesson=curve`);
    await game.page.getByText("did not arrive").waitFor();

    Object.assign(site, { cuts: undefined, stalls: /files\.bin/ });
    await tryAgain.click();
    await game.page.getByText("Downloading").waitFor();
    assert.equal(await tryAgain.isVisible(), false);
    await eventually("the offer of another try", () =>
        game.page.evaluate(() => {
            globalThis.endWait();
            const button = document.getElementById("reload");
            return !button.hidden && location.hash === "#lesson=curve";
        }),
    );

    site.stalls = undefined;
    game.faults.length = 0;
    await game.open();
    assert.equal(programsSentBy(site).includes("threaded"), false);
    await game.close();
});

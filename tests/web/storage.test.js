// What the page stores, after a reload and from a second tab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, Game, isolation, launchChromium, project, serveSite } from "./browser.js";

const site = await serveSite();
const isolatedSite = await serveSite(isolation);
const browser = await launchChromium();
after(() => browser.close().then(site.close).then(isolatedSite.close));

const viewport = { width: 320, height: 200 };
const bagOf = (name) => [...Buffer.from(`name,speed,glide,turn,fade\n${name},9,5,-1,2\n`)];

async function storedJson(game, name) {
    return JSON.parse((await game.stored(`/stored/updraft/${name}`)) ?? "{}");
}

for (const [kind, { url }] of Object.entries({ "one thread": site, threads: isolatedSite }))
    test(`With ${kind}, a tab that slept through another's change and lost its connection undoes nothing`, async () => {
        const sleeper = await Game.in(browser, { viewport });
        await sleeper.page.addInitScript(() => {
            Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
            const { transaction } = IDBDatabase.prototype;
            IDBDatabase.prototype.transaction = function (...words) {
                globalThis.firstConnection ??= this;
                return transaction.apply(this, words);
            };
        });
        await sleeper.open(`${url}?world=flat&quality=low&log`);
        const other = await new Game(await sleeper.page.context().newPage()).open(
            `${url}?world=flat&quality=low&log`,
        );
        const discs = async () =>
            ((await storedJson(other, "settings.json")).bag ?? []).map(({ name }) => name);
        await other.drop("a.csv", bagOf("Awake"));
        await eventually("the first disc", async () => (await discs()).includes("Awake"));

        await sleeper.page.evaluate(() => globalThis.firstConnection.close());
        await sleeper.drop("b.csv", bagOf("Asleep"));
        await eventually("the second disc", async () => (await discs()).includes("Asleep"));
        assert.deepEqual((await discs()).sort(), ["Asleep", "Awake"]);
        assert.equal(sleeper.has("error"), false);
        await sleeper.close();
    });

test("A challenge leaves the address, and a reload in mid-flight goes on with the throw counted", async () => {
    const { history } = JSON.parse(readFileSync(join(project, "tests/data/release-0.2/records.json")));
    const address = `${site.url}?controls=assisted&quality=low&log`;
    const game = await Game.in(browser, { viewport });
    await game.page.addInitScript(() => {
        navigator.storage.persist = async () => (globalThis.hasAskedToPersist = true);
    });
    await game.open(address + history[0].code);
    await game.next("notice", { text: /You play/ });
    assert.equal(game.page.url(), address);
    await game.press("Space", "Space", "Escape");
    await eventually(
        "the throw",
        async () => (await storedJson(game, "records.json")).unfinished?.[0].rulings.length,
    );
    assert.equal(game.has("ruling"), false);
    await eventually("the request to persist", () => game.page.evaluate(() => globalThis.hasAskedToPersist));

    await game.open();
    await game.next("phase", { phase: "aim" });
    await game.press("Space", "Space", "Space");
    assert.equal((await game.next("ruling")).stage, 2);
    await game.close();
});

test("The site runs at an address whose path begins with two slashes", async () => {
    const address = `${new URL(site.url).origin}//?world=flat&quality=low&log`;
    const game = await (await Game.in(browser, { viewport })).open(`${address}#lesson=curve`);
    await eventually("the link to leave", () => game.page.url() === address);
    await game.close();
});

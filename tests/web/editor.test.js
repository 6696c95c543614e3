// The course editor, in the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, Game, launchChromium, serveSite } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

const viewport = { width: 900, height: 700 };

test("A hole that is built with the mouse is there after a reload, and for whoever opens its link", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const maker = await (
        await Game.in(browser, { viewport, permissions })
    ).open(`${site.url}?world=flat&quality=low&log-widgets`);
    await maker.click("Menu", "Courses", "New course");
    await maker.placeOf("Done");
    for (const y of [400, 300]) {
        await maker.page.mouse.click(250, y);
        await maker.frames(6);
    }
    await maker.placeOf("Basket 1");
    await maker.press("Control+s");
    await maker.next("notice", { text: "Saved My course" });
    const file = "/stored/updraft/courses/my-course.toml";
    await maker.click("Copy link");
    await maker.next("notice", { text: /Copied/ });
    const link = await maker.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${site.url}#course=1.`), link);
    assert.match(await eventually("the saved course", () => maker.stored(file)), /basket_m/);
    await maker.open();
    await maker.click("Menu", "Courses", "My course", "Walk round");
    await maker.next("notice", { text: "Opened My course in Flat: 1 hole" });
    await maker.close();

    const guest = await (await Game.in(browser)).open(link.replace("#", "?log#"));
    await guest.next("notice", { text: "Opened My course in Flat: 1 hole" });
    assert.equal(guest.page.url(), `${site.url}?log`);
    await guest.close();
});

test("Map data is refused with the way to bring it in", async () => {
    const game = await (await Game.in(browser)).open(`${site.url}?world=flat&log`);
    await game.drop("park.geojson", [...Buffer.from('{"type":"FeatureCollection","features":[]}')]);
    await game.next("error", { text: /updraft-sim import/ });
    await game.close();
});

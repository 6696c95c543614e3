// Shared throws, between the desktop and the page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, launchChromium, serveSite, simulate } from "./browser.js";

const site = await serveSite();
const browser = await launchChromium();
after(() => browser.close().then(site.close));

const gusts = "--wind 5 --wind-from 300 --gust 1 --seed 4 --time 9.5";
const throws = [
    "--body frisbee",
    "--body frisbee --speed 14 --launch 25 --hyzer 30 --wobble 8",
    `--body classic ${gusts}`,
    "--body driver",
    "--body driver --preset roller",
    `--body driver --preset thumber ${gusts}`,
    "--body driver-understable --speed 30 --launch 12 --hyzer 20 --altitude 2500",
    `--body driver-overstable --speed 27 --launch 8 --hyzer=-15 --style lhfh ${gusts}`,
    "--body 9/5/-2.5/1 --mass 150g --speed 22 --launch 14 --nose=-2 --heading 200",
    "--body fairway --speed 25 --launch 3 --heading=-80",
    `--body fairway --speed 24 --launch 12 --heading 65 ${gusts}`,
    "--body midrange --speed 20 --launch 15 --heading=-50 --from=-90,60",
    `--body midrange --speed 18 --launch 40 --hyzer 60 ${gusts}`,
    "--body putter --speed 9 --launch 10 --height 1",
    `--body putter --speed 16 --launch=-5 --height 30 --from 150,-120 ${gusts}`,
    "--body putter --speed 12 --launch 20 --gravity 3.7",
    "--body javelin",
    `--body javelin-600 --speed 23 --launch 38 --nose 6 --pitch-rate=-10 --heading 260 ${gusts}`,
    "--body spear",
    "--body spear --speed 12 --launch 5 --nose 25 --sideslip 10 --heading 120",
];

test("Twenty varied throws from the desktop's links end within 1 cm of the desktop's", async (check) => {
    const wanted = throws.map((flags) => simulate(`throw --world valley --share ${flags}`));
    assert.ok(new Set(wanted.map((each) => each.outcome)).size >= 3);
    const game = await (
        await Game.in(browser, { viewport: { width: 320, height: 200 } })
    ).open(`${site.url}?log${wanted[0].link}`);
    let worst = 0;
    for (const [index, desktop] of wanted.entries()) {
        if (index > 0) await game.page.evaluate((link) => (location.hash = link), desktop.link);
        await game.next("notice", { text: /^Opened Shared/ });
        // The first Space closes the replay, and leaves the throw in hand.
        const page = await game.throwFromWalk();
        assert.equal(page.outcome, desktop.outcome, throws[index]);
        for (const mark of ["carry", "end"]) {
            const apart = Math.hypot(
                page[mark].east_m - desktop[mark].east_m,
                page[mark].north_m - desktop[mark].north_m,
            );
            assert.ok(apart < 0.01, `${throws[index]}: the ${mark} is ${apart} m off`);
            worst = Math.max(worst, apart);
        }
    }
    check.diagnostic(`the greatest difference is ${worst} m`);
    await game.close();
});

test("A copied link replays for someone else, with the sender's own disc, and can be pasted", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const sender = await (
        await Game.in(browser, { permissions })
    ).open(`${site.url}?world=flat&wind=6&gust=1&log`);
    await sender.drop("mine.toml", [
        ...Buffer.from("kind='disc'\nname='<img src=x>'\nflight_numbers=[7,5,-2,1]"),
    ]);
    await sender.next("notice", { text: "Loaded <img src=x>" });
    await sender.press("Space", "Space", "Space", "l");
    await sender.next("notice", { text: /Copied a link/ });
    await sender.press("g");
    const sent = await sender.next("throw");
    const link = await sender.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${site.url}#throw=1.`), link);
    await sender.press("Control+v");
    await sender.next("notice", { text: "Opened <img src=x> 1" });
    await sender.close();

    const receiver = await (await Game.in(browser)).open(link.replace("#", "?log#"));
    await receiver.next("notice", { text: "Opened Shared <img src=x>" });
    assert.deepEqual((await receiver.throwFromWalk()).end, sent.end);
    await receiver.close();
});

test("A lesson's link opens it, and its ball curves as on the desktop", async () => {
    const desktop = simulate("throw --body football --speed 25 --spin 500 --launch 18 --spin-axis 90");
    const game = await (
        await Game.in(browser, { viewport: { width: 480, height: 320 } })
    ).open(`${site.url}?log-widgets#lesson=curve`);
    await game.click("Throw");
    const thrown = await game.next("throw");
    assert.ok(Math.abs(thrown.end.east_m - desktop.end.east_m) < 0.01);
    await game.close();
});

test("A link that was cut short gives a message, and the usual game", async () => {
    const { link } = simulate("throw --share");
    const game = await (await Game.in(browser)).open(`${site.url}?log${link.slice(0, -20)}`);
    await game.next("error", { text: /cut off/ });
    assert.equal((await game.throwFromWalk()).body, "Frisbee");
    await game.close();
});

// The site's size, its time to load, and its sweeps, in headless Chromium. scripts/benchmark runs it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Game, isolation, launchChromium, serveSite, siteFolder } from "./browser.js";

const compressedMB = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0) / 1e6;
console.log(JSON.stringify({ case: "site", compressed_mb: compressedMB(readdirSync(siteFolder)) }));

const browser = await launchChromium();
for (const [kind, headers] of Object.entries({ slices: {}, threads: isolation })) {
    const site = await serveSite(headers);
    const game = await Game.in(browser, { isSeen: true, viewport: { width: 1280, height: 720 } });
    const fetched = new Set();
    game.page.on("request", (request) =>
        fetched.add(request.url().split("/").at(-1).replace(/^\?.*/, "index.html")),
    );
    const startMs = performance.now();
    await game.open(`${site.url}?log`);
    await game.frames(1);
    const seconds = (performance.now() - startMs) / 1000;
    console.log(
        JSON.stringify({ case: kind, download_mb: compressedMB([...fetched]), first_frame_s: seconds }),
    );

    await game.page.goto(`${site.url}?benchmark`);
    for (const name of ["flat", "valley-gusts"]) {
        const sweep = await game.next("sweep", { case: name });
        console.log(
            JSON.stringify({
                case: `${kind}, ${name}`,
                threads: sweep.threads,
                million_steps_per_s: sweep.steps_per_s / 1e6,
            }),
        );
    }
    await game.close();
    site.close();
}
await browser.close();

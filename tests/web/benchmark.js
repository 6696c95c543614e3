// The size of a first visit, the time to load, and the sweeps, in headless Chromium. scripts/benchmark runs it.
import { Game, isolation, launchChromium, serveSite } from "./browser.js";

const browser = await launchChromium();
for (const [kind, headers] of Object.entries({ slices: {}, threads: isolation })) {
    const site = await serveSite(headers);
    const game = await Game.in(browser, {
        isSeen: true,
        goesOffline: true,
        viewport: { width: 1280, height: 720 },
    });
    const startMs = performance.now();
    await game.open(`${site.url}?log`);
    await game.frames(1);
    const seconds = (performance.now() - startMs) / 1000;
    await game.waitUntilStored();
    const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
    console.log(JSON.stringify({ case: kind, download_mb: bytes / 1e6, first_frame_s: seconds }));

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
    for (const name of ["valley", "downs", "headland"]) {
        const { open_ms, turn_ms } = await game.next("wind", { case: name });
        console.log(JSON.stringify({ case: `${kind}, the wind over ${name}`, open_ms, turn_ms }));
    }
    await game.close();
    site.close();
}
await browser.close();

// Hands the site to the service worker, so that it starts with no network and takes updates.
import { sendNotice } from "./events.js";

// A cache is named by the address of its version's folder, as in the service worker.
const versionFolder = new URL(".", import.meta.url).href;
const workerAddress = new URL("../service-worker.js", versionFolder);

/** @param {MessageEvent<string>} event The worker that has taken over sends its version's folder. */
function tellOfUpdate({ data }) {
    if (data !== versionFolder)
        sendNotice("A new version is ready. It starts the next time that you open the game");
}

/**
 * Rejects where a browser has no service workers, refuses storage or has no room.
 * @param {Map<string, Blob>} downloads The page stores these itself, by address, so that they are fetched only once.
 */
export async function keepForOffline(downloads) {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = tellOfUpdate;
    const cache = await caches.open(versionFolder);
    for (const [address, bytes] of downloads) {
        const headers = { "Content-Length": String(bytes.size) };
        if (!(await cache.match(address, { ignoreVary: true })))
            await cache.put(address, new Response(bytes, { headers }));
    }
    const registration = await serviceWorker.register(workerAddress, { updateViaCache: "none" });
    registration.active?.postMessage("started");
}

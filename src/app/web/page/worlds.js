// Fetches the heights of a world that the first download left out, and keeps them for use offline.

// A download that has stalled for this long is given up.
const patienceMs = 60000;

/** @type {Set<string>} */
const fetching = new Set();

/**
 * @param {string} name
 * @param {MemoryFiles} files
 */
async function downloadWorld(name, files) {
    const address = new URL(`world-${name}.bin`, import.meta.url);
    const response = await fetch(address, { signal: AbortSignal.timeout(patienceMs) });
    if (!response.ok) throw new Error(`the status was ${response.status}`);
    const bytes = await response.arrayBuffer();
    files.writeFile(`/game/share/updraft/assets/worlds/${name}-heights.png`, new Uint8Array(bytes));
    // A cache is named by the address of its version's folder, as in offline.js.
    const cache = await caches.open(new URL(".", import.meta.url).href);
    await cache.put(address, new Response(bytes));
}

/**
 * @param {string} name
 * @param {MemoryFiles} files
 */
export function fetchWorld(name, files) {
    if (fetching.has(name)) return;
    fetching.add(name);
    downloadWorld(name, files)
        .catch((fault) => console.warn(`The world ${name} was not downloaded or not stored: ${fault}`))
        .finally(() => fetching.delete(name));
}

/** @param {string} name */
export function isFetchingWorld(name) {
    return fetching.has(name);
}

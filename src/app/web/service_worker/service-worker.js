// Serves one whole version of the site from the browser's cache. scripts/make_site.py fills in the two constants.
const version = "@VERSION@";
/** @type {Record<string, string>} The digest of each file that the page may need, by its path in the site. */
const digests = JSON.parse("@DIGESTS@");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// A cache is named by the address of its version's folder, as in page/offline.js.
const ownCache = `${scope}${version}/`;
const pageAddress = `${scope}index.html`;

/** Returns the names of this site's caches, oldest first. Other sites may share the origin. */
async function versionCaches() {
    const isOurs = (/** @type {string} */ name) => name.startsWith(scope) && name.length === ownCache.length;
    return (await caches.keys()).filter(isOurs);
}

/** Returns the paths to keep. A program is wanted only if the page has stored it. */
async function wantedPaths() {
    const optionOf = (/** @type {string} */ path) => path.match(/\/(sliced|threaded)[^/]*\.bin$/)?.[1];
    const used = new Set();
    for (const name of await versionCaches())
        for (const request of await (await caches.open(name)).keys()) used.add(optionOf(request.url));
    return Object.keys(digests).filter((path) => !optionOf(path) || used.has(optionOf(path)));
}

async function fetchPage() {
    const response = await fetch(pageAddress, { cache: "no-cache" });
    const text = await response.text();
    // Some hosts add to a page, so it has no digest.
    if (!response.ok || !text.includes(version)) throw new Error("the host has another version of the page");
    // A browser refuses a redirected response as a page, so this is a new one. Its headers may isolate the page.
    return new Response(text, { headers: response.headers });
}

/** Fetches what the cache lacks. The page comes last, so a cache that has it is whole. */
async function fillCache() {
    const cache = await caches.open(ownCache);
    const keep = async (/** @type {string} */ path) => {
        if (await cache.match(scope + path, { ignoreVary: true })) return;
        const response = await fetch(scope + path, { integrity: digests[path], cache: "no-cache" });
        await cache.put(scope + path, response);
    };
    await Promise.all((await wantedPaths()).map(keep));
    if (!(await cache.match(pageAddress, { ignoreVary: true })))
        await cache.put(pageAddress, await fetchPage());
}

/** The last whole version stays, since a tab may be in the middle of loading it. */
async function dropOldCaches() {
    let isPreviousKept = false;
    for (const cacheName of (await versionCaches()).reverse()) {
        if (cacheName === ownCache) continue;
        if (!isPreviousKept && (await caches.match(pageAddress, { cacheName, ignoreVary: true })))
            isPreviousKept = true;
        else await caches.delete(cacheName);
    }
}

async function takeOver() {
    await dropOldCaches();
    for (const tab of await worker.clients.matchAll()) tab.postMessage(ownCache);
}

/** A worker outlives its site, and would hide whatever is served at that address next. */
async function leaveIfSiteIsGone() {
    const response = await fetch(worker.location.href, { method: "HEAD", cache: "no-store" }).catch(
        () => undefined,
    );
    if (response?.status === 404) await worker.registration.unregister();
}

/** @param {Request} request */
async function answer(request) {
    const { origin, pathname } = new URL(request.url);
    const address = origin + pathname === scope ? pageAddress : origin + pathname;
    const cacheName = (await versionCaches()).find((folder) => address.startsWith(folder)) ?? ownCache;
    return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

// An install that fails leaves the old worker and its version in charge.
worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// The page sends a message at each start, since another site of the same origin may have emptied the cache.
worker.addEventListener("message", (event) =>
    event.waitUntil(Promise.all([fillCache(), leaveIfSiteIsGone()])),
);
worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope))
        event.respondWith(answer(event.request));
});

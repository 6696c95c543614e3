// Downloads the program that suits the page, and starts it.
import { download, unpack } from "./download.js";
import { keepForOffline } from "./offline.js";
import { addressOfScript, memoryForThreads } from "./threads.js";

/** @type {Map<string, Blob>} */
const downloads = new Map();

/** @param {"threaded" | "sliced"} name */
function addressesOf(name) {
    return [`${name}-script.bin`, `${name}.bin`, "files.bin"].map(
        (file) => new URL(file, import.meta.url).href,
    );
}

/** @param {"threaded" | "sliced"} name */
async function fetchParts(name) {
    const missing = addressesOf(name).filter((address) => !downloads.has(address));
    (await download(missing)).forEach((bytes, index) => downloads.set(missing[index], bytes));
    return Promise.all(
        addressesOf(name).map((address) => unpack(/** @type {Blob} */ (downloads.get(address)))),
    );
}

/**
 * The script stays in memory, so a thread that starts later needs nothing of a site that may have changed.
 * @param {ArrayBuffer[]} parts
 * @param {WebAssembly.Memory} [wasmMemory]
 * @returns {Promise<Program>}
 */
async function start([script, wasmBinary, files], wasmMemory) {
    const address = addressOfScript(script);
    return (await import(address)).default({
        wasmBinary,
        wasmMemory,
        mainScriptUrlOrBlob: address,
        getPreloadedPackage: () => files,
        locateFile: (/** @type {string} */ file) => file,
        printErr: console.warn,
    });
}

/** Returns undefined if the page can have no threads, or the program will not start with them. */
async function startWithThreads() {
    const memory = await memoryForThreads();
    if (!memory) return undefined;
    return start(await fetchParts("threaded"), memory).catch((fault) => {
        console.warn(`The program with threads did not start: ${fault}`);
        return undefined;
    });
}

export async function loadProgram() {
    const program = (await startWithThreads()) ?? (await start(await fetchParts("sliced")));
    keepForOffline(downloads)
        .catch((fault) => console.warn(`The site was not stored or updated for use offline: ${fault}`))
        .finally(() => downloads.clear());
    return program;
}

// Finds out whether the page can run the program with threads, before it is downloaded.

const pagesInMiB = 16;
// These sizes must lie within those that CMakeLists.txt links the program with.
const initialMiB = 192;
const limitsMiB = [1024, 512];

/** @param {BlobPart} source */
export function addressOfScript(source) {
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** A shared memory reserves its whole limit at once, which an iPhone may refuse. */
function reserveMemory() {
    for (const limitMiB of limitsMiB) {
        try {
            return new WebAssembly.Memory({
                initial: initialMiB * pagesInMiB,
                maximum: limitMiB * pagesInMiB,
                shared: true,
            });
        } catch (fault) {
            console.warn(`A shared memory of ${limitMiB} MiB was refused: ${fault}`);
        }
    }
}

/** @returns {Promise<boolean>} */
function canStartWorker() {
    return new Promise((resolve) => {
        const worker = new Worker(addressOfScript("postMessage(crossOriginIsolated); close();"), {
            type: "module",
        });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => resolve(false);
    });
}

/** Returns a memory for the threads to share, or undefined if there can be no threads. */
export async function memoryForThreads() {
    // Only an isolated page may share memory, and in WebKitGTK not even that one.
    if (!crossOriginIsolated || !("SharedArrayBuffer" in window)) return undefined;
    return (await canStartWorker().catch(() => false)) ? reserveMemory() : undefined;
}

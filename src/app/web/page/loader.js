// Downloads the program and its files, and starts it.
import { showProgress } from "./cover.js";

/**
 * Files that the build has compressed with gzip.
 * @param {string[]} names
 */
async function download(names) {
    const responses = await Promise.all(names.map((name) => fetch(name)));
    const total = responses.reduce(
        (sum, response) => sum + Number(response.headers.get("Content-Length")),
        0,
    );
    let received = 0;
    return Promise.all(
        responses.map((response, index) => {
            if (!response.ok || !response.body)
                throw new Error(`${names[index]} gave the status ${response.status}`);
            const counter = new TransformStream({
                transform(chunk, stream) {
                    received += chunk.length;
                    // A host that compresses again gives no length.
                    const share = received / Math.max(total, received + (total > 0 ? 0 : 1e6));
                    showProgress(`Downloading: ${(received / 1e6).toFixed(1)} MB`, share / 2);
                    stream.enqueue(chunk);
                },
            });
            const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
            return new Response(bytes).arrayBuffer();
        }),
    );
}

/** @returns {Promise<Program>} */
export async function loadProgram() {
    // Threads need shared memory, which only an isolated page may have.
    const name = crossOriginIsolated ? "threaded" : "sliced";
    showProgress("Downloading", 0);
    const [script, [wasmBinary, files]] = await Promise.all([
        import(`./${name}.js`),
        download([`${name}.bin`, "files.bin"]),
    ]);
    return script.default({ wasmBinary, getPreloadedPackage: () => files, printErr: console.warn });
}

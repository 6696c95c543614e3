// Fetches files that the build has compressed with gzip, and shows how far it has got.
import { showProgress } from "./cover.js";

/**
 * @param {string[]} addresses
 * @returns {Promise<Blob[]>} The files are still compressed.
 */
export async function download(addresses) {
    showProgress("Downloading", 0);
    const responses = await Promise.all(addresses.map((address) => fetch(address)));
    const total = responses.reduce(
        (sum, response) => sum + Number(response.headers.get("Content-Length")),
        0,
    );
    let received = 0;
    return Promise.all(
        responses.map(async (response) => {
            if (!response.ok || !response.body)
                throw new Error(`${response.url.split("/").at(-1)} gave the status ${response.status}`);
            const reader = response.body.getReader();
            const chunks = [];
            for (let chunk; (chunk = (await reader.read()).value);) {
                chunks.push(chunk);
                received += chunk.length;
                // A host that compresses again gives no length.
                showProgress("Downloading", received / Math.max(total, received + (total > 0 ? 0 : 1e6)) / 2);
            }
            return new Blob(chunks);
        }),
    );
}

/**
 * Rejects if the file is damaged or cut short.
 * @param {Blob} compressed
 */
export function unpack(compressed) {
    return new Response(compressed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

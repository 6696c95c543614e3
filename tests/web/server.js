// A static host for the site, which a test can redeploy, break or take off the network.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = join(project, "build-web/site");

export const isolation = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
};

const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
};

/** Serves the site in a subfolder, and at /frame a page that holds it in an iframe from another origin. */
export async function serveSite(headers = {}) {
    const server = createServer(async (request, response) => {
        const { pathname, search } = new URL(`http://localhost${request.url}`);
        const name = pathname.replace(/^\/+(games\/updraft\/)?/, "") || "index.html";
        if (site.isOffline && pathname !== "/frame") return response.destroy();
        const frame = `<link rel="icon" href="data:,"><body style="margin:0">
            <iframe src="${site.url}${search}" style="border:0;width:100vw;height:100vh;display:block"></iframe>`;
        const bytes =
            pathname === "/frame" ? frame : await readFile(join(site.folder, name)).catch(() => undefined);
        site.sent.push({ name, bytes: bytes?.length ?? 0 });
        response.writeHead(bytes ? 200 : 404, {
            "Content-Type": types[extname(name) || ".html"] ?? "application/octet-stream",
            "Content-Length": bytes?.length ?? 0,
            ...headers,
        });
        if (!site.cuts?.test(name) && !site.stalls?.test(name)) return response.end(bytes);
        response.write(
            bytes.subarray(0, bytes.length / 2),
            () => site.cuts?.test(name) && response.destroy(),
        );
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address();
    const site = {
        url: `http://127.0.0.1:${port}/games/updraft/`,
        frameUrl: `http://localhost:${port}/frame`,
        folder: siteFolder,
        /** The name and the size of each file that has been sent. No header lets a browser reuse one. */
        sent: [],
        isOffline: false,
        /** A file whose name fits one of these patterns ends half way, or stands still there. */
        cuts: undefined,
        stalls: undefined,
        close: () => server.close().closeAllConnections(),
    };
    return site;
}

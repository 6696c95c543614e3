// Keeps the files in /stored from one visit to the next, in IndexedDB, each under its own path.
import { sendError } from "./events.js";

export const storedFolder = "/stored";

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * @param {MemoryFiles} files
 * @param {string} path
 * @param {Uint8Array | undefined} bytes Undefined removes the file.
 */
export function setFile(files, path, bytes) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (bytes) files.writeFile(path, bytes);
    else if (files.analyzePath(path).exists) files.unlink(path);
}

export class FileStore {
    /** @type {IDBDatabase | undefined} */
    #database;
    // The game reads its records again before it changes them, so other tabs must see each change.
    #otherTabs = new BroadcastChannel("updraft");
    #files;

    /** @param {MemoryFiles} files */
    constructor(files) {
        this.#files = files;
        this.#otherTabs.onmessage = ({ data }) => setFile(files, data.path, data.bytes);
    }

    async restore() {
        try {
            const opening = indexedDB.open("updraft", 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
            const database = await resultOf(opening);
            const all = await resultOf(database.transaction("files").objectStore("files").getAll());
            for (const { path, bytes } of all) setFile(this.#files, path, bytes);
            // Only now, so that files which could not be read are never overwritten.
            this.#database = database;
        } catch {
            sendError(
                "This browser refuses storage, so settings, throws and records last only until the page closes",
            );
        }
    }

    /** @param {string} path Of a file that has been written or removed. */
    async update(path) {
        if (!this.#database) return;
        const bytes = this.#files.analyzePath(path).exists ? this.#files.readFile(path) : undefined;
        try {
            const transaction = this.#database.transaction("files", "readwrite");
            const store = transaction.objectStore("files");
            if (bytes) store.put({ path, bytes });
            else store.delete(path);
            transaction.commit();
            await new Promise((resolve, reject) => {
                transaction.oncomplete = resolve;
                transaction.onabort = () => reject(transaction.error);
            });
            this.#otherTabs.postMessage({ path, bytes });
        } catch (fault) {
            const isFull = fault instanceof DOMException && fault.name === "QuotaExceededError";
            const cause = isFull ? "The browser's storage is full" : "The browser's storage has failed";
            sendError(`${cause}, so this change lasts only until the page closes`);
        }
    }
}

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
    // Making the file anew changes its folder's time, by which the game notices another tab's work.
    if (files.analyzePath(path).exists) files.unlink(path);
    if (bytes) files.writeFile(path, bytes);
}

function openDatabase() {
    const opening = indexedDB.open("updraft", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
    return resultOf(opening);
}

/**
 * The stamp is new for each write. Release 0.2 stored none.
 * @typedef {{path: string, bytes?: Uint8Array, stamp?: number}} StoredFile
 */

export class FileStore {
    /** @type {IDBDatabase | undefined} */
    #database;
    #otherTabs = new BroadcastChannel("updraft");
    /**
     * The stamp of the stored version that each file in memory came from.
     * @type {Map<string, number | undefined>}
     */
    #stamps = new Map();
    /**
     * Other tabs' changes wait here while the game is between reading a file and storing it.
     * @type {Map<string, StoredFile>}
     */
    #news = new Map();
    #holds = 0;
    #hasAskedToPersist = false;
    #files;

    /** @param {MemoryFiles} files */
    constructor(files) {
        this.#files = files;
        this.#otherTabs.onmessage = ({ data }) => {
            this.#news.set(data.path, data);
            this.#takeNews();
        };
    }

    /** @param {boolean} isHeld */
    hold(isHeld) {
        this.#holds += isHeld ? 1 : -1;
        this.#takeNews();
    }

    get isWorking() {
        return this.#database !== undefined;
    }

    async restore() {
        try {
            const database = await openDatabase();
            const all = await resultOf(database.transaction("files").objectStore("files").getAll());
            for (const file of all) this.#take(file);
            // Only now, so that files which could not be read are never overwritten.
            this.#database = database;
        } catch {
            sendError(
                "This browser refuses storage, so settings, throws and records last only until the page closes",
            );
        }
    }

    /**
     * Stores a file that has been written or removed. Unless that works, the file goes back to what is stored.
     * @param {string} path
     * @returns {Promise<Outcome>}
     */
    async update(path) {
        if (!this.#database) return "done";
        const bytes = this.#files.analyzePath(path).exists ? this.#files.readFile(path) : undefined;
        const file = { path, bytes, stamp: Math.random() };
        try {
            // A phone closes the connection of a tab in the background, so a failure gets one more try.
            return await this.#write(file, this.#database).catch(async () => {
                this.#database = await openDatabase();
                return this.#write(file, this.#database);
            });
        } catch (fault) {
            return fault instanceof DOMException && fault.name === "QuotaExceededError" ? "full" : "failed";
        }
    }

    #takeNews() {
        if (this.#holds === 0) this.#news.forEach((file) => this.#take(file));
    }

    /** @param {StoredFile} file */
    #take({ path, bytes, stamp }) {
        this.#news.delete(path);
        setFile(this.#files, path, bytes);
        this.#stamps.set(path, bytes && (stamp ?? 0));
    }

    /**
     * A tab that was asleep has missed the others' messages. So the file is written only if the stored one is
     * still the version that this tab changed.
     * @param {StoredFile} file
     * @param {IDBDatabase} database
     * @returns {Promise<Outcome>}
     */
    async #write(file, database) {
        const transaction = database.transaction("files", "readwrite");
        const ended = new Promise((resolve) => {
            transaction.oncomplete = () => resolve(true);
            transaction.onabort = () => resolve(false);
        });
        const store = transaction.objectStore("files");
        /** @type {StoredFile} */
        const stored = (await resultOf(store.get(file.path))) ?? { path: file.path };
        if ((stored.bytes && (stored.stamp ?? 0)) !== this.#stamps.get(file.path)) {
            this.#take(stored);
            return "stale";
        }
        if (file.bytes) store.put(file);
        else store.delete(file.path);
        transaction.commit();
        const isStored = await ended;
        this.#take(isStored ? file : stored);
        if (!isStored) throw transaction.error;
        this.#otherTabs.postMessage(file);
        this.#askToPersist();
        return "done";
    }

    /** Firefox puts the question to the player, so it waits until there is something to lose. */
    #askToPersist() {
        if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
        this.#hasAskedToPersist = true;
    }
}

// Files that the player opens, by a drop or with the picker, and exports, which become downloads.
import { element } from "./elements.js";
import { send, sendError } from "./events.js";
import { ask } from "./prompt.js";
import { setFile, storedFolder } from "./storage.js";

// The working folder, so that messages name a file as the player knows it.
const openedFolder = `${storedFolder}/opened`;
const exportsFolder = `${openedFolder}/Downloads`;
const largestFileMiB = 128;
const largestKeptMiB = 8;
const picker = element("picker", HTMLInputElement);

/** @param {File} file */
async function bytesOf(file) {
    if (file.size > largestFileMiB * 2 ** 20)
        throw new Error(`it is larger than the limit of ${largestFileMiB} MiB`);
    // A phone stores a photo on its side, with a note of which way is up. A damaged one is left for the game to refuse.
    const photo = file.type === "image/jpeg" && (await createImageBitmap(file).catch(() => undefined));
    if (!photo) return new Uint8Array(await file.arrayBuffer());
    const upright = new OffscreenCanvas(photo.width, photo.height);
    upright.getContext("2d")?.drawImage(photo, 0, 0);
    return new Uint8Array(await (await upright.convertToBlob({ type: file.type, quality: 1 })).arrayBuffer());
}

/**
 * A browser numbers the second download of one name, and an exported course names its world without the number.
 * @param {File} file
 */
function nameOf(file) {
    return file.name.replace(/^world ?\(\d+\)\.toml$/, "world.toml");
}

export class FileExchange {
    #files;
    #store;
    #pickedUse = 0;
    /** @type {Map<number, Outcome>} */
    #outcomes = new Map();
    #lastTicket = 0;

    /**
     * @param {MemoryFiles} files
     * @param {import("./storage.js").FileStore} store
     */
    constructor(files, store) {
        this.#files = files;
        this.#store = store;
        files.mkdirTree(openedFolder);
        files.chdir(openedFolder);
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            event.preventDefault();
            this.#open([...(event.dataTransfer?.files ?? [])]);
        });
        picker.addEventListener("change", () => {
            this.#open([...(picker.files ?? [])], this.#pickedUse);
            // So that choosing the same file again is a change.
            picker.value = "";
        });
    }

    /** @param {number} use As ui::FileUse: 1 is a picture for cloth. */
    pick(use) {
        this.#pickedUse = use;
        picker.accept = use === 1 ? "image/png,image/jpeg,.bmp,.tga" : "";
        try {
            picker.showPicker();
        } catch {
            // The last tap or key is too long ago, or there was none, as with a gamepad.
            ask(
                { title: "Open a file", action: "Choose a file" },
                (text) => text === undefined || picker.click(),
            );
        }
    }

    /**
     * Stores or downloads a file that the game has written or removed. Returns a ticket for `takeOutcome`.
     * @param {string} path
     */
    noteChange(path) {
        const ticket = ++this.#lastTicket;
        if (path.startsWith(`${exportsFolder}/`)) {
            this.#download(path);
            this.#outcomes.set(ticket, "done");
        } else {
            this.#store.update(path).then((outcome) => this.#outcomes.set(ticket, outcome));
        }
        return ticket;
    }

    /**
     * Undefined until the change has been stored, or has failed.
     * @param {number} ticket
     */
    takeOutcome(ticket) {
        const outcome = this.#outcomes.get(ticket);
        this.#outcomes.delete(ticket);
        return outcome;
    }

    /** @param {string} path */
    #download(path) {
        const link = document.createElement("a");
        link.download = path.slice(path.lastIndexOf("/") + 1);
        // A browser may guess at a file with no type, and add to its name.
        link.href = URL.createObjectURL(
            new Blob([this.#files.readFile(path)], { type: "application/octet-stream" }),
        );
        link.click();
        this.#files.unlink(path);
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }

    /**
     * Every imported park has the same file names, and the courses on one must not get the ground of the next.
     * @param {File[]} chosen
     */
    #freeFolderFor(chosen) {
        for (let number = 1; ; ++number) {
            const folder = number > 1 ? `${number}/` : "";
            const isTaken = (/** @type {File} */ file) =>
                this.#files.analyzePath(`${openedFolder}/${folder}${nameOf(file)}`).exists;
            if (!chosen.some(isTaken)) return folder;
        }
    }

    /**
     * A page cannot look beside a file. So a TOML file comes together with those that it names, and is kept
     * with them for the saved throws that need it.
     * @param {File[]} chosen
     * @param {number} [use]
     */
    async #open(chosen, use) {
        const names = [];
        const isToml = (/** @type {string} */ name) => /\.toml$/i.test(name);
        const hasToml = chosen.some((file) => isToml(file.name));
        const folder = hasToml && chosen.length > 1 ? this.#freeFolderFor(chosen) : "";
        for (const file of chosen) {
            try {
                const bytes = await bytesOf(file);
                const path = `${openedFolder}/${folder}${nameOf(file)}`;
                setFile(this.#files, path, bytes);
                if (
                    hasToml &&
                    file.size <= largestKeptMiB * 2 ** 20 &&
                    (await this.#store.update(path)) !== "done"
                ) {
                    setFile(this.#files, path, bytes);
                    sendError(`${file.name} could not be stored, so it lasts only until the page closes`);
                }
                if (!hasToml || isToml(file.name)) names.push(folder + nameOf(file));
            } catch (fault) {
                sendError(
                    `${file.name} cannot be opened: ${fault instanceof Error ? fault.message : "it is no file"}`,
                );
            }
        }
        send({ type: "files", files: names, use });
    }
}

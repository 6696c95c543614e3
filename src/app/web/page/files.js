// Files that the player opens, by a drop or with the picker, and exports, which become downloads.
import { element } from "./elements.js";
import { send, sendError } from "./events.js";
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

export class FileExchange {
    #files;
    #store;
    #pickedUse = 0;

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
        picker.click();
    }

    /** @param {string} path Of a file that the game has written or removed. */
    noteChange(path) {
        if (!path.startsWith(`${exportsFolder}/`)) {
            this.#store.update(path);
            return;
        }
        const link = document.createElement("a");
        link.download = path.slice(exportsFolder.length + 1);
        link.href = URL.createObjectURL(new Blob([this.#files.readFile(path)]));
        link.click();
        this.#files.unlink(path);
        setTimeout(() => URL.revokeObjectURL(link.href), 60000);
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
        for (const file of chosen) {
            try {
                const path = `${openedFolder}/${file.name}`;
                setFile(this.#files, path, await bytesOf(file));
                if (hasToml && file.size <= largestKeptMiB * 2 ** 20) this.#store.update(path);
                if (!hasToml || isToml(file.name)) names.push(file.name);
            } catch (fault) {
                sendError(
                    `${file.name} cannot be opened: ${fault instanceof Error ? fault.message : "it is no file"}`,
                );
            }
        }
        send({ type: "files", files: names, use });
    }
}

// Checks the browser, loads the game and starts it.
import { showFault } from "./cover.js";
import { FileExchange } from "./files.js";
import { gl } from "./graphics.js";
import { loadProgram } from "./loader.js";
import { Loop } from "./loop.js";
import { pageMethods } from "./page.js";
import { FileStore } from "./storage.js";

async function start() {
    const program = await loadProgram();
    const store = new FileStore(program.FS);
    await store.restore();
    const loop = new Loop(program);
    program.page = pageMethods(loop, new FileExchange(program.FS, store), store);
    addEventListener("hashchange", () => loop.call(() => program._open_page_link()));
    loop.start();
}

if (!gl) {
    showFault("Updraft needs WebGL 2, which this browser lacks or has turned off.");
} else if (!("WebAssembly" in window && "toWellFormed" in String.prototype)) {
    showFault("Updraft needs a browser from 2023 or later, with WebAssembly turned on.");
} else {
    start().catch((fault) => showFault(`Updraft could not be loaded: ${fault.message}.`));
}

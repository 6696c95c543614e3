// The methods that the C++ calls, through call_page.
import { flags, ghostGame, setGhostGame, site, takeLink } from "./address.js";
import { announce } from "./announcer.js";
import { copy } from "./clipboard.js";
import { hideCover, showProgress } from "./cover.js";
import { canvas } from "./elements.js";
import { send, takeEvents } from "./events.js";
import { readGamepad } from "./gamepad.js";
import { fitCanvas, graphicsDevice, toggleFullscreen } from "./graphics.js";
import { listenToKeyboard } from "./keyboard.js";
import { captureMouse, listenToFingers, listenToMouse, pointer } from "./pointer.js";
import { isAsking } from "./prompt.js";
import { setTyping } from "./typing.js";

/**
 * @param {import("./loop.js").Loop} loop
 * @param {import("./files.js").FileExchange} exchange
 * @param {import("./storage.js").FileStore} store
 */
export function pageMethods(loop, exchange, store) {
    return {
        flags,
        site,
        takeLink,
        ghostGame,
        setGhostGame,
        showStep: (/** @type {{words: string, share: number}} */ step) =>
            showProgress(step.words, (1 + step.share) / 2),
        showGame() {
            hideCover();
            // This listener comes first, so that the game hears of it before the held keys are let go.
            addEventListener("blur", () => send({ type: "blur" }));
            listenToKeyboard();
            listenToMouse();
            listenToFingers();
            addEventListener("keydown", () => isAsking() || (pointer.isTouched = false));
            // In a frame, taking the keys is for the player to decide, with a click.
            if (window === top) canvas.focus();
        },
        stop: (/** @type {string} */ cause) => loop.stop(cause),
        requestSlice: () => loop.requestSlice(),
        takeInput: () => ({
            timeMs: performance.now(),
            size: fitCanvas(),
            scale: devicePixelRatio,
            isTouched: pointer.isTouched,
            mouseTravel: pointer.travel,
            gamepad: readGamepad(),
            events: takeEvents(),
        }),
        pixelRatio: () => devicePixelRatio,
        setTyping,
        pickFiles: (/** @type {number} */ use) => exchange.pick(use),
        fileChanged: (/** @type {string} */ path) => exchange.noteChange(path),
        takeOutcome: (/** @type {number} */ ticket) => exchange.takeOutcome(ticket),
        hasStorage: () => store.isWorking,
        holdFiles: (/** @type {boolean} */ isHeld) => store.hold(isHeld),
        announce,
        captureMouse,
        copy,
        graphicsDevice,
        toggleFullscreen,
    };
}

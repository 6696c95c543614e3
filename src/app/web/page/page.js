// The methods that the C++ calls, through call_page.
import { hideCover, showProgress } from "./cover.js";
import { canvas } from "./elements.js";
import { takeEvents } from "./events.js";
import { readGamepad } from "./gamepad.js";
import { fitCanvas, graphicsDevice, toggleFullscreen } from "./graphics.js";
import { keyCodes } from "./key_codes.js";
import { listenToKeyboard, setTyping, tapKey, typeText } from "./keyboard.js";
import { captureMouse, listenToPointers, pointer } from "./pointer.js";
import { ask, copy, isAsking } from "./prompt.js";

export function hasLink() {
    return /^#(throw|round|course|lesson)/.test(location.hash);
}

/** A canvas raises no keyboard on a phone, so a real field takes the text for the game's. */
async function typeWithFingers() {
    const text = await ask("Type the new value:");
    typeText(text);
    tapKey(text ? keyCodes.Enter : keyCodes.Escape);
}

/**
 * @param {import("./loop.js").Loop} loop
 * @param {import("./files.js").FileExchange} exchange
 */
export function pageMethods(loop, exchange) {
    return {
        flags: () => ({
            ...Object.fromEntries(new URLSearchParams(location.search)),
            ...(hasLink() ? { link: location.hash } : {}),
        }),
        site: () => new URL(location.pathname, location.href).href,
        showStep: (/** @type {{words: string, share: number}} */ step) =>
            showProgress(step.words, (1 + step.share) / 2),
        showGame() {
            hideCover();
            listenToKeyboard();
            listenToPointers();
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
        setTyping(/** @type {boolean} */ typing) {
            setTyping(typing);
            if (typing && pointer.isTouched) typeWithFingers();
        },
        pickFiles: (/** @type {number} */ use) => exchange.pick(use),
        fileChanged: (/** @type {string} */ path) => exchange.noteChange(path),
        captureMouse,
        copy,
        graphicsDevice,
        toggleFullscreen,
    };
}

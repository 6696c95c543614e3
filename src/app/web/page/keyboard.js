// Keys, typing and pasting. The browser keeps its shortcuts with Ctrl, Alt or Command, but for those that edit.
import { send } from "./events.js";
import { keyActions, keyCodes, keyModifiers } from "./key_codes.js";
import { isAsking } from "./prompt.js";

/** @type {Set<number>} */
const held = new Set();
let isTyping = false;

/** @param {boolean} typing Whether one of the game's fields has the keys. */
export function setTyping(typing) {
    isTyping = typing;
}

/**
 * @param {number} key
 * @param {number} [modifiers]
 */
export function tapKey(key, modifiers = 0) {
    send({ type: "key", key, action: keyActions.press, modifiers });
    send({ type: "key", key, action: keyActions.release, modifiers: 0 });
}

/** @param {string} text */
export function typeText(text) {
    for (const character of text) send({ type: "character", code: character.codePointAt(0) ?? 0 });
}

function releaseAll() {
    for (const key of held) send({ type: "key", key, action: keyActions.release, modifiers: 0 });
    held.clear();
}

/**
 * @param {number} key
 * @param {number} action
 * @param {KeyboardEvent} event
 */
function sendKey(key, action, event) {
    const modifiers = event.shiftKey ? keyModifiers.shift : 0;
    send({ type: "key", key, action, modifiers, timeMs: event.timeStamp });
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
    // On some keyboards, Ctrl and Alt together type a character.
    const isShortcut =
        (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isCharacter = [...event.key].length === 1;
    if (isShortcut) {
        // Those that edit go by their letter. Pasting has an event of its own.
        if (!event.altKey && (isTyping ? /^[acxyz]$/ : /^[syz]$/i).test(event.key)) {
            event.preventDefault();
            const code = keyCodes[isTyping ? `Key${event.key.toUpperCase()}` : event.code];
            if (!isTyping) send({ type: "keyName", key: code, name: event.key.toLowerCase() });
            tapKey(code, keyModifiers.control | (event.shiftKey ? keyModifiers.shift : 0));
        }
        return;
    }
    const key = keyCodes[event.code];
    // Shift and Tab is the keyboard's way out of the game.
    if (event.key === "Tab" && event.shiftKey) return;
    if (isCharacter) typeText(event.key);
    if (key === undefined) return;
    event.preventDefault();
    if (isCharacter && !event.shiftKey) send({ type: "keyName", key, name: event.key });
    sendKey(key, event.repeat ? keyActions.repeat : keyActions.press, event);
    held.add(key);
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
    // A Mac reports no key going up while Command is down.
    if (event.key === "Meta") releaseAll();
    const key = keyCodes[event.code];
    if (held.delete(key)) sendKey(key, keyActions.release, event);
}

/** Only Chromium tells the layout beforehand. Elsewhere each key's name is learnt as it is pressed. */
async function nameKeys() {
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (
        navigator
    );
    for (const [code, name] of (await keyboard?.getLayoutMap().catch(() => undefined)) ?? [])
        if (code in keyCodes) send({ type: "keyName", key: keyCodes[code], name });
}

export function listenToKeyboard() {
    addEventListener("keydown", (event) => isAsking() || onKeyDown(event));
    addEventListener("keyup", onKeyUp);
    addEventListener("blur", releaseAll);
    addEventListener("paste", (event) => {
        if (isAsking()) return;
        // Longer than any link or field, so that the game can still say what is too long.
        send({ type: "clipboard", text: event.clipboardData?.getData("text").slice(0, 20000) ?? "" });
        tapKey(keyCodes.KeyV, keyModifiers.control);
    });
    nameKeys();
}

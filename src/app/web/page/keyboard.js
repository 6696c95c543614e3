// Keys and pasting. The browser keeps its shortcuts with Ctrl, Alt or Command, but for those that edit.
import { send, tapKey, typeText } from "./events.js";
import { keyActions, keyCodes, keyModifiers } from "./key_codes.js";
import { isAsking } from "./prompt.js";
import { typingField } from "./typing.js";

/** @type {Set<number>} */
const held = new Set();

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

/**
 * Those that edit go by their letter. Pasting has an event of its own.
 * @param {KeyboardEvent} event
 * @param {boolean} isTyping
 */
function onShortcut(event, isTyping) {
    const letter = event.key.toLowerCase();
    if (event.altKey || !(isTyping ? /^[acsxyz]$/ : /^[syz]$/).test(letter)) return;
    event.preventDefault();
    // A field knows its shortcuts by their codes, and the game knows its own by their keys' names.
    const isForField = isTyping && letter !== "s";
    const key = keyCodes[isForField ? `Key${letter.toUpperCase()}` : event.code];
    if (key === undefined) return;
    if (!isForField) send({ type: "keyName", key, name: letter });
    tapKey(key, keyModifiers.control | (event.shiftKey ? keyModifiers.shift : 0));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
    // In a field, the browser turns keys into text, as with a Mac's Option key, and typing.js passes that on.
    const isTyping = event.target === typingField;
    // Safari marks the key that ends a composition only by this code.
    if (isTyping && (event.isComposing || event.keyCode === 229 || event.key === "Dead")) return;
    // On some keyboards, Ctrl and Alt together type a character.
    if ((event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph"))
        return onShortcut(event, isTyping);
    // Outside a field, Shift and Tab is the keyboard's way out of the game.
    if (event.key === "Tab" && event.shiftKey && !isTyping) return;
    const key = keyCodes[event.code];
    const isCharacter = [...event.key].length === 1;
    // The game's field has the keys a frame before the page hears of it.
    if (isCharacter && !isTyping) typeText(event.key);
    if (key === undefined) return;
    if (!(isTyping && isCharacter)) event.preventDefault();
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
        event.preventDefault();
        // Longer than any link or field, so that the game can still say what is too long.
        send({ type: "clipboard", text: event.clipboardData?.getData("text").slice(0, 20000) ?? "" });
        tapKey(keyCodes.KeyV, keyModifiers.control);
    });
    nameKeys();
}

// What has happened since the game last asked.
import { keyActions } from "./key_codes.js";

/** @type {GameEvent[]} */
const waiting = [];

/** @param {GameEvent} event */
export function send(event) {
    waiting.push(event);
}

/** @param {string} text */
export function sendError(text) {
    send({ type: "message", text, isError: true });
}

/** @param {string} text */
export function sendNotice(text) {
    send({ type: "message", text, isError: false });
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

export function takeEvents() {
    return waiting.splice(0);
}

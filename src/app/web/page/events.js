// What has happened since the game last asked.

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

export function takeEvents() {
    return waiting.splice(0);
}

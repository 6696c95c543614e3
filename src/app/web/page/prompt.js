// A box of real controls, for what a canvas cannot do: raise a phone's keyboard, or act within a tap. The game
// handles a tap some frames late, when a browser may no longer count it as the player's doing.
import { element } from "./elements.js";

const dialog = element("prompt", HTMLDialogElement);
const question = element("question", HTMLElement);
const note = element("note", HTMLElement);
const answer = element("answer", HTMLInputElement);
const clear = element("clear", HTMLButtonElement);
const accept = element("accept", HTMLButtonElement);

/** @type {((text: string | undefined) => void) | undefined} */
let onEnd;

/** @param {string} [text] */
function end(text) {
    const ended = onEnd;
    onEnd = undefined;
    dialog.close();
    ended?.(text);
}

dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    end(answer.value);
});
// The event comes late, when the next question may be open already.
dialog.addEventListener("close", () => dialog.open || end());
dialog.addEventListener("pointerdown", (event) => {
    const box = dialog.getBoundingClientRect();
    if (event.clientY > box.bottom || event.clientX < box.left || event.clientX > box.right) end();
});
element("cancel", HTMLButtonElement).addEventListener("click", () => end());
clear.addEventListener("click", () => {
    answer.value = "";
    answer.focus();
});

export function isAsking() {
    return dialog.open;
}

/**
 * @param {object} box
 * @param {string} box.title
 * @param {string} box.action The words on the button that accepts.
 * @param {string} [box.detail]
 * @param {string} [box.text] Without it, the box has no field.
 * @param {boolean} [box.isEditable]
 * @param {(text: string | undefined) => void} then It runs within the tap, and gets undefined if the player gave up.
 */
export function ask({ title, action, detail = "", text, isEditable = false }, then) {
    end();
    onEnd = then;
    question.textContent = title;
    note.textContent = detail;
    accept.textContent = action;
    answer.value = text ?? "";
    answer.hidden = text === undefined;
    answer.readOnly = clear.hidden = !isEditable;
    dialog.showModal();
    answer.select();
}

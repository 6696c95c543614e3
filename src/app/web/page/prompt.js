// A real text field, for what a canvas cannot do: raise a phone's keyboard, or offer text to copy by hand.
import { element } from "./elements.js";

const dialog = element("prompt", HTMLDialogElement);
const question = element("question", HTMLElement);
const answer = element("answer", HTMLInputElement);
dialog.addEventListener("pointerdown", (event) => {
    const box = dialog.getBoundingClientRect();
    if (event.clientY > box.bottom || event.clientX < box.left || event.clientX > box.right) dialog.close();
});

export function isAsking() {
    return dialog.open;
}

/**
 * @param {string} words
 * @param {string} [text]
 * @returns {Promise<string>} Empty if the player gave up.
 */
export function ask(words, text = "") {
    question.textContent = words;
    answer.value = text;
    dialog.returnValue = "";
    dialog.showModal();
    answer.select();
    return new Promise((resolve) => {
        dialog.addEventListener("close", () => resolve(dialog.returnValue ? answer.value : ""), {
            once: true,
        });
    });
}

/** @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        await ask("This page may not use the clipboard, so copy this yourself:", text);
    }
}

// A real text field, for what a canvas cannot do: raise a phone's keyboard, or offer text to copy by hand.
import { element } from "./elements.js";
import { send } from "./events.js";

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

/** @param {{text: string, words?: string}} copied The words tell the player that the text is on the clipboard. */
export async function copy({ text, words }) {
    try {
        await navigator.clipboard.writeText(text);
        if (words) send({ type: "message", text: words, isError: false });
    } catch {
        await ask("This page may not use the clipboard, so copy this yourself:", text);
    }
}

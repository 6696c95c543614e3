// What is shown in place of the game: the progress of loading, or why it cannot run.
import { element } from "./elements.js";

const cover = element("cover", HTMLElement);
const words = element("words", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);

/**
 * @param {string} text
 * @param {number} share From 0 to 1.
 */
export function showProgress(text, share) {
    // A screen reader would read the same words again.
    if (words.textContent !== text) words.textContent = text;
    progress.value = share;
}

/** @param {string} text */
export function showFault(text) {
    words.textContent = text;
    progress.hidden = true;
    reload.hidden = cover.hidden = false;
}

export function hideCover() {
    cover.hidden = true;
}

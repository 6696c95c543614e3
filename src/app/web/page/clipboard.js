// Gets text out of the game, and says "copied" only once it is so.
import { sendNotice } from "./events.js";
import { pointer } from "./pointer.js";
import { ask } from "./prompt.js";

/** @param {string} text */
async function writeToClipboard(text) {
    try {
        await navigator.clipboard.writeText(text);
        return true;
    } catch {
        return false;
    }
}

/**
 * Safari opens its share sheet for some seconds after a tap, even when it is too late for the clipboard.
 * @param {string} text
 * @returns {Promise<boolean>} Whether the player saw the sheet.
 */
async function offerToShare(text) {
    try {
        await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
        return true;
    } catch (fault) {
        return fault instanceof DOMException && fault.name === "AbortError";
    }
}

/**
 * @param {string} text
 * @param {() => void} onCopied
 */
function offerToCopy(text, onCopied) {
    ask({ title: "Copy this", action: "Copy", text }, async (accepted) => {
        if (accepted === undefined) return;
        if (await writeToClipboard(text)) onCopied();
        else
            ask(
                { title: "This page may not use the clipboard, so copy this yourself", action: "Done", text },
                () => {},
            );
    });
}

/** @param {{text: string, words?: string}} copied The words tell the player that the text is on the clipboard. */
export async function copy({ text, words }) {
    const onCopied = () => words && sendNotice(words);
    if (await writeToClipboard(text)) onCopied();
    else if (!(pointer.isTouched && (await offerToShare(text)))) offerToCopy(text, onCopied);
}

// Text for the game's fields. It comes through a real field, since a canvas gets no accents from an input method,
// and raises no keyboard on a phone.
import { canvas, element } from "./elements.js";
import { tapKey, typeText } from "./events.js";
import { keyCodes, keyModifiers } from "./key_codes.js";
import { pointer } from "./pointer.js";
import { ask } from "./prompt.js";

/** It has the keys while one of the game's fields has, and is seen only while it holds unfinished letters. */
export const typingField = element("typing", HTMLInputElement);

function passOnText() {
    typeText(typingField.value);
    typingField.value = "";
}

typingField.addEventListener(
    "input",
    (event) => /** @type {InputEvent} */ (event).isComposing || passOnText(),
);
typingField.addEventListener("compositionend", passOnText);

/** @param {TypedField} field */
function askWithFingers({ label, value }) {
    const box = {
        title: label || "Value",
        detail: value && `Now: ${value}`,
        action: "Done",
        text: value,
        isEditable: true,
    };
    ask(box, (text) => {
        if (text === undefined || text === value) return tapKey(keyCodes.Escape);
        tapKey(keyCodes.KeyA, keyModifiers.control);
        tapKey(keyCodes.Backspace);
        typeText(text);
        tapKey(keyCodes.Enter);
    });
}

/** @type {TypedField | null} */
let typedField = null;

// A click within the game's field gives the canvas the keys.
canvas.addEventListener(
    "focus",
    () => typedField && !pointer.isTouched && typingField.focus({ preventScroll: true }),
);

/** @param {TypedField | null} field The game's field that has the keys. */
export function setTyping(field) {
    typedField = field;
    typingField.ariaLabel = field && `${field.label} ${field.value}`;
    if (!field && document.activeElement === typingField) canvas.focus({ preventScroll: true });
    typingField.hidden = !field || pointer.isTouched;
    if (!field) return;
    if (pointer.isTouched) askWithFingers(field);
    else typingField.focus({ preventScroll: true });
}

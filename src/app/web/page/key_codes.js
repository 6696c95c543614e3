// GLFW's code for each key, by the browser's name for its place on the keyboard. The function keys are not
// here, since they are the browser's own.

// prettier-ignore
/** @type {Record<string, number>} */
export const keyCodes = {
    Space: 32, Quote: 39, Comma: 44, Minus: 45, Period: 46, Slash: 47, Semicolon: 59, Equal: 61,
    BracketLeft: 91, Backslash: 92, BracketRight: 93, Backquote: 96, IntlBackslash: 162,
    Escape: 256, Enter: 257, NumpadEnter: 257, Tab: 258, Backspace: 259, Insert: 260, Delete: 261,
    ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265, PageUp: 266, PageDown: 267, Home: 268, End: 269,
    NumpadDecimal: 330, NumpadDivide: 331, NumpadMultiply: 332, NumpadSubtract: 333, NumpadAdd: 334,
    ShiftLeft: 340, ShiftRight: 344,
};
for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXYZ") keyCodes[`Key${letter}`] = letter.charCodeAt(0);
for (let digit = 0; digit <= 9; ++digit) {
    keyCodes[`Digit${digit}`] = 48 + digit;
    keyCodes[`Numpad${digit}`] = 320 + digit;
}

export const keyActions = { release: 0, press: 1, repeat: 2 };
export const keyModifiers = { shift: 1, control: 2 };

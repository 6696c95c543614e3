// The first gamepad with the standard layout, in GLFW's order.

// A, B, X, Y, the bumpers, back, start, guide, the sticks, and then up, right, down and left.
const buttonOrder = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];
const triggers = [6, 7];
let isConnected = false;

// Asking is an error in a frame that may not use gamepads, and such a frame never hears of one.
addEventListener("gamepadconnected", () => (isConnected = true));

export function readGamepad() {
    const pad = isConnected
        ? navigator.getGamepads().find((each) => each?.mapping === "standard")
        : undefined;
    if (!pad) return null;
    return {
        buttons: buttonOrder.map((index) => pad.buttons[index]?.pressed ?? false),
        axes: [
            ...[0, 1, 2, 3].map((index) => pad.axes[index] ?? 0),
            ...triggers.map((index) => 2 * (pad.buttons[index]?.value ?? 0) - 1),
        ],
    };
}

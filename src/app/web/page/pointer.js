// The mouse and fingers.
import { canvas } from "./elements.js";
import { send } from "./events.js";

export const pointer = {
    isTouched: matchMedia("(pointer: coarse)").matches,
    /** @type {Pair} How far the captured mouse has moved. */
    travel: [0, 0],
};

// The browser counts the middle button before the right one.
const buttonCodes = [0, 2, 1];
// In the order of TouchEvent::Kind.
const touchEvents = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
let isCaptured = false;

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function placeOf(event) {
    // The canvas keeps clear of a phone's notch.
    const { left, top } = canvas.getBoundingClientRect();
    return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

/**
 * A browser sends one move a frame, and keeps the others inside it. A swing needs them all.
 * @param {PointerEvent} event
 */
function movesIn(event) {
    const moves = event.getCoalescedEvents?.() ?? [];
    return moves.length > 0 ? moves : [event];
}

/** @param {boolean} captured */
export function captureMouse(captured) {
    isCaptured = captured;
    // Where the lock is refused, the mouse still turns the view until it meets the edge of the screen.
    if (captured) canvas.requestPointerLock?.()?.catch(() => {});
    else if (document.pointerLockElement) document.exitPointerLock();
}

export function listenToMouse() {
    /** @type {Set<number>} */
    const held = new Set();
    const release = (/** @type {number} */ button, /** @type {Event} */ event) =>
        held.delete(button) && send({ type: "button", button, isPress: false, timeMs: event.timeStamp });
    canvas.addEventListener("mousedown", (event) => {
        const button = buttonCodes[event.button];
        if (button === undefined) return;
        // The middle button would start the browser's scrolling.
        if (event.button === 1) event.preventDefault();
        held.add(button);
        if (!isCaptured) send({ type: "cursor", place: placeOf(event) });
        send({ type: "button", button, isPress: true, timeMs: event.timeStamp });
    });
    addEventListener("mouseup", (event) => release(buttonCodes[event.button], event));
    addEventListener("blur", (event) => held.forEach((button) => release(button, event)));
    addEventListener("mousemove", (event) => {
        if (isCaptured)
            pointer.travel = [pointer.travel[0] + event.movementX, pointer.travel[1] + event.movementY];
    });
    addEventListener("pointermove", (event) => {
        if (isCaptured || event.pointerType !== "mouse") return;
        for (const move of movesIn(event))
            send({ type: "cursor", place: placeOf(move), timeMs: move.timeStamp });
    });
    canvas.addEventListener("mouseleave", () => isCaptured || send({ type: "cursor" }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // The lock comes a moment after it is asked for, which may be after the button is let go.
    document.addEventListener("pointerlockchange", () => isCaptured || captureMouse(false));
    canvas.addEventListener("wheel", onWheel, { passive: false });
}

/** @param {WheelEvent} event */
function onWheel(event) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const notch = [100, 3, 1][event.deltaMode]; // In pixels, lines or pages.
    send({ type: "scroll", notches: [-event.deltaX / notch, -event.deltaY / notch] });
}

export function listenToFingers() {
    touchEvents.forEach((type, kind) =>
        canvas.addEventListener(type, (event) => {
            if (event.pointerType === "mouse") return;
            // Or the browser would follow a tap with a click of the mouse.
            event.preventDefault();
            if (type === "pointerdown") pointer.isTouched = true;
            for (const move of movesIn(event))
                send({
                    type: "touch",
                    kind,
                    finger: event.pointerId,
                    place: placeOf(move),
                    timeMs: move.timeStamp,
                });
        }),
    );
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
}

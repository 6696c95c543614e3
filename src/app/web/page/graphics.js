// The canvas: its WebGL context, its size, and the whole screen.
import { canvas } from "./elements.js";
import { sendError } from "./events.js";

// The renderer has its own anti-aliasing, and can copy that only to a canvas with alpha and none of its own.
export const gl = canvas.getContext("webgl2", {
    alpha: true,
    antialias: false,
    powerPreference: "high-performance",
});

/** @type {Pair | undefined} */
let exactSize;

// At a fractional pixel ratio only the browser knows which pixels the canvas covers. Safari does not say.
new ResizeObserver(([entry]) => {
    const box = entry.devicePixelContentBoxSize?.[0];
    exactSize = box && [box.inlineSize, box.blockSize];
}).observe(canvas);

/**
 * Gives the canvas one pixel for each of the display's.
 * @returns {Pair}
 */
export function fitCanvas() {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((length, axis) => {
        const rounded = Math.round(length * devicePixelRatio);
        // The observer hears nothing when only the ratio changes.
        return exactSize && Math.abs(exactSize[axis] - rounded) <= 1 ? exactSize[axis] : rounded;
    });
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return [width, height];
}

/** @returns {string} */
export function graphicsDevice() {
    const name = gl?.getParameter(gl.RENDERER) ?? "";
    // Chromium and Safari give the real name only through an extension, which Firefox warns of.
    const unmasked = name === "WebKit WebGL" && gl?.getExtension("WEBGL_debug_renderer_info");
    return unmasked ? gl?.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : name;
}

export function toggleFullscreen() {
    const refuse = () =>
        sendError("This browser, or the page round the game, does not let it fill the screen");
    if (document.fullscreenElement) document.exitFullscreen().catch(refuse);
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(refuse);
    else refuse();
}

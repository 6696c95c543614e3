// Runs the game's frames, and its slices of background work between them.
import { hideCover, showFault } from "./cover.js";
import { canvas } from "./elements.js";
import { gl } from "./graphics.js";

export class Loop {
    #program;
    // A message, unlike a timer, is neither delayed nor slowed in a hidden tab, so saving goes on there.
    #slices = new MessageChannel();
    #isMessagePosted = false;
    #hasWork = false;
    #workedMs = 0; // Since the last frame.
    #hasStopped = false;
    #isContextLost = false;
    /** @type {number | undefined} */
    #lastFrameMs;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        this.#slices.port1.onmessage = () => {
            this.#isMessagePosted = false;
            this.#runSlice();
        };
        canvas.addEventListener("webglcontextlost", (event) => this.#loseContext(event));
        canvas.addEventListener("webglcontextrestored", () => this.#regainContext());
        document.addEventListener("visibilitychange", () => this.#followVisibility());
        for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.#startSound());
    }

    start() {
        this.call(() => this.#program._start_game());
        requestAnimationFrame((nowMs) => this.#frame(nowMs));
    }

    /**
     * After a fault the program's memory cannot be trusted, so it is never called again.
     * @param {() => void} work
     */
    call(work) {
        try {
            if (!this.#hasStopped) work();
        } catch (fault) {
            console.error(fault);
            this.stop(fault instanceof Error ? fault.message : "an unknown fault");
        }
    }

    /** @param {string} cause */
    stop(cause) {
        this.#hasStopped = true;
        this.#sound?.suspend();
        showFault(`Updraft has stopped: ${cause}.`);
    }

    requestSlice() {
        if (!this.#isMessagePosted) this.#slices.port2.postMessage(null);
        this.#isMessagePosted = this.#hasWork = true;
    }

    #runSlice() {
        const startMs = performance.now();
        // The program asks again if work is left.
        this.#hasWork = false;
        this.call(() => this.#program._run_slice());
        this.#workedMs += performance.now() - startMs;
    }

    /**
     * Where frames leave no idle time, the browser runs hardly a message between them, and work would never end.
     * @param {number} frameMs
     */
    #giveWorkItsShare(frameMs) {
        const shareMs = Math.min(frameMs / 3, 50);
        while (this.#hasWork && this.#workedMs < shareMs) this.#runSlice();
        this.#workedMs = 0;
    }

    get #sound() {
        return this.#program.AL.currentCtx?.audioCtx;
    }

    /** @param {number} nowMs */
    #frame(nowMs) {
        const seconds = (nowMs - (this.#lastFrameMs ?? nowMs)) / 1000;
        this.#lastFrameMs = nowMs;
        // The context goes before its event comes, and comes back before the other.
        if (!document.hidden && !this.#isContextLost && !gl?.isContextLost())
            this.call(() => this.#program._run_frame(seconds));
        this.#giveWorkItsShare(1000 * seconds);
        if (!this.#hasStopped) requestAnimationFrame((nextMs) => this.#frame(nextMs));
    }

    // A browser allows sound only from within a key or a tap.
    #startSound() {
        this.call(() => this.#program._start_sound());
        if (!this.#hasStopped) this.#sound?.resume();
    }

    #followVisibility() {
        this.#lastFrameMs = undefined;
        if (document.hidden) {
            // A hidden page may be closed with no further word.
            this.call(() => this.#program._save_settings());
            this.#runSlice();
            this.#sound?.suspend();
        } else if (!this.#hasStopped) {
            this.#sound?.resume();
        }
    }

    /** @param {Event} event */
    #loseContext(event) {
        // This asks for the context back.
        event.preventDefault();
        this.#isContextLost = true;
        showFault(
            "The browser has taken the graphics away. The game is paused, and goes on if they come back.",
        );
        this.call(() => this.#program._release_graphics());
    }

    #regainContext() {
        this.#isContextLost = false;
        if (!this.#hasStopped) hideCover();
    }
}

// What passes between the page and the C++.

type Pair = [number, number];

/**
 * Places are in the canvas's pixels. Keys, buttons, actions and modifiers have GLFW's codes. An event with no
 * time of its own counts from when it is read.
 */
type GameEvent =
    | { type: "key"; key: number; action: number; modifiers: number; timeMs?: number }
    | { type: "character"; code: number }
    | { type: "cursor"; place?: Pair; timeMs?: number }
    | { type: "button"; button: number; isPress: boolean; timeMs?: number }
    | { type: "scroll"; notches: Pair }
    | { type: "touch"; kind: number; finger: number; place: Pair; timeMs: number }
    | { type: "blur" }
    | { type: "files"; files: string[]; use?: number }
    | { type: "clipboard"; text: string }
    | { type: "keyName"; key: number; name: string }
    | { type: "message"; text: string; isError: boolean };

/** One of the game's fields, as the typing began. A number's value has its unit. */
type TypedField = { label: string; value: string };

/** How the storing of a change ended. A stale one came after another tab's change to the same file. */
type Outcome = "done" | "stale" | "full" | "failed";

/** Emscripten's files in memory. */
interface MemoryFiles {
    analyzePath(path: string): { exists: boolean };
    chdir(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

/** The functions are in exports.cpp. */
interface Program {
    FS: MemoryFiles;
    AL: { currentCtx: { audioCtx: AudioContext } | null };
    page: object;
    _start_game(): void;
    _run_frame(frameSeconds: number): void;
    _run_slice(): void;
    _open_page_link(): void;
    _start_sound(): void;
    _save_settings(): void;
    _release_graphics(): void;
}

// Emscripten's own names, for bridge.js.
declare function addToLibrary(library: object): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare function _malloc(size: number): number;
declare const HEAPU8: Uint8Array;
declare const HEAPU32: Uint32Array;
declare const Module: { page: Record<string, (argument: unknown) => unknown> };

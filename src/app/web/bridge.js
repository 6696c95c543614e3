// The JavaScript that the C++ calls. Emscripten copies these functions into the program.

addToLibrary({
    updraft_call_page__deps: ["$stringToNewUTF8", "$UTF8ToString"],
    updraft_call_page__proxy: "sync",
    updraft_call_page__sig: "ppp",
    /**
     * @param {number} method
     * @param {number} argument
     */
    updraft_call_page: (method, argument) => {
        const answer = Module["page"][UTF8ToString(method)](JSON.parse(UTF8ToString(argument)));
        // Half of a surrogate pair is no text, and the C++ would refuse the whole answer.
        const whole = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
            typeof value === "string" ? value.toWellFormed() : value;
        return stringToNewUTF8(JSON.stringify(answer ?? null, whole));
    },

    updraft_decode_text__deps: ["malloc"],
    updraft_decode_text__sig: "ppppp",
    /**
     * Returns UTF-8, and stores its size. Returns null if the bytes are not in that encoding.
     * @param {number} encoding
     * @param {number} bytes
     * @param {number} size
     * @param {number} decodedSize
     */
    updraft_decode_text: (encoding, bytes, size, decodedSize) => {
        let text;
        try {
            text = new TextDecoder(UTF8ToString(encoding), { fatal: true }).decode(
                HEAPU8.slice(bytes, bytes + size),
            );
        } catch {
            return 0;
        }
        const decoded = new TextEncoder().encode(text);
        const copy = _malloc(decoded.length + 1);
        HEAPU8.set(decoded, copy);
        HEAPU32[decodedSize / 4] = decoded.length;
        return copy;
    },
});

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
});

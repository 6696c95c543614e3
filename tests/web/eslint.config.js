import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
    { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
    // Emscripten supplies its names, and the type checker knows them.
    { files: ["src/app/web/bridge.js"], rules: { "no-undef": "off" } },
];

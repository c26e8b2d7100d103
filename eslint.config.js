const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["build/", "**/node_modules/"] },
  js.configs.recommended,
  {
    // Old phones must be able to read the pages.
    files: ["client-web/**"],
    languageOptions: { ecmaVersion: 2017, sourceType: "script", globals: globals.browser },
  },
  { ignores: ["client-web/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // Parts of these run in the browser.
  { files: ["tests/e2e/**", "bench/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["bench/peers/bun.js"], languageOptions: { globals: { Bun: "readonly" } } },
];

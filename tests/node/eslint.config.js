const js = require("@eslint/js");
const globals = require("globals");

const given = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

module.exports = [
  js.configs.recommended,
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["asciimap/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    // What `build` defines, and what the story formats have in scope.
    files: ["asciimap/_twine/minimap.js"],
    languageOptions: {
      globals: given("maps", "views", "places", "style", "dock", "State", "Wikifier"),
    },
  },
];

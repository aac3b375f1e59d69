const js = require("@eslint/js");
const { defineConfig, globalIgnores } = require("eslint/config");
const typescript = require("typescript-eslint");

// The ways in which the minimap hands a callback to the browser or to a story format.
const SCHEDULER = "/^(setTimeout|setInterval|requestAnimationFrame|queueMicrotask|\\w+Observer)$/";
const UNCONTAINED = [
  `[callee.name=${SCHEDULER}]:not([arguments.0.callee.name=contained])`,
  "[callee.property.name=/^(addEventListener|on)$/]:not([arguments.1.callee.name=contained])",
  "Property[key.name=/^on[a-z]+$/]:not([value.callee.name=contained])",
  "[left.property.name=/^on[a-z]+$/]:not([right.callee.name=contained])",
  ":matches([callee.property.name=then], [async=true])",
];

module.exports = defineConfig(
  globalIgnores(["asciimap/_web/dist", "asciimap/_web/eslint.config.js"]),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ["error", 12],
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["asciimap/_web/minimap/**/*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...UNCONTAINED.map((selector) => ({
          selector,
          message: "An error here would reach the story. Use `contained`, from boundary.ts.",
        })),
      ],
    },
  },
  {
    // This runs among the globals of a story format, which have no types here.
    files: ["tests/story/probe.js"],
    extends: [typescript.configs.disableTypeChecked],
    rules: { "no-undef": "off", "@typescript-eslint/explicit-function-return-type": "off" },
  },
  {
    // Node's test runner waits for each test itself.
    files: ["tests/web/**/*.test.ts"],
    rules: { "@typescript-eslint/no-floating-promises": "off" },
  },
);

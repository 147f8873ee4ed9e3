"use strict";

const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2019, // all that Node.js 12 can parse
      sourceType: "commonjs",
      globals: { Buffer: "readonly", console: "readonly", process: "readonly" },
    },
    rules: {
      "curly": "error",
      "eqeqeq": "error",
      "max-len": ["error", 120],
      "no-var": "error",
      "prefer-const": "error",
      "semi": "error",
    },
  },
  {
    files: ["internal/class/web/page/*.js", "internal/practice/diagnose/loggers/*.js", "bench/*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "module" }, // as in Safari 14
    rules: {
      "no-undef": "off", // the type checker knows a browser's names
      // Names and lessons must stay text.
      "no-restricted-properties": [
        "error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    // The starter takes every function from the kit, so that a student has them at hand.
    // A game calls the logger, and Go calls the benchmark's functions.
    files: ["internal/practice/exercise/kits/javascript/loop.js", "**/loggers/logger.js", "bench/canvas.js"],
    rules: { "no-unused-vars": "off" },
  },
];

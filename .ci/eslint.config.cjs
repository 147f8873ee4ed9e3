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
    // The starter takes every function from the kit, so that a student has them at hand.
    files: ["internal/exercise/kits/javascript/loop.js"],
    rules: { "no-unused-vars": "off" },
  },
];

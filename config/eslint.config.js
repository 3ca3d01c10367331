import js from "@eslint/js";

const asText = "Users' words are text, never markup: use textContent.";

export default [
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the globals better.
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: asText,
        })),
      ],
    },
  },
];

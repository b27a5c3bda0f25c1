/** What Biome cannot check in the page: our oldest browsers, its words, and its layers. */

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import manifest from "./package.json" with { type: "json" };

const LAYERS = ["app", "screens", "stage", "buttons", "ui", "state", "net", "words"];

const READ = "JSXAttribute[name.name=/^(alt|aria-label|label|placeholder|title)$/]";
const SHOWN = `:matches(JSXElement, JSXFragment, ${READ}) > JSXExpressionContainer`;
const WORDS = 'Literal[raw=/^".*[a-z]/i]';
const BARE_WORDS = [
  "JSXText[value=/[a-z]/i]",
  `${READ} > ${WORDS}`,
  `${SHOWN} > ${WORDS}`,
  `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > ${WORDS}`,
  `${SHOWN} > TemplateLiteral > TemplateElement[value.raw=/[a-z]/i]`,
].map((selector) => ({ selector, message: "Words that a player sees go through t()." }));

function importsUp(layer) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer)).join("|");
  return {
    selector: `[source.value=/^(\\.\\.\\x2f)+((${above})\\x2f|main\\.tsx)/]`,
    message: `Imports point down: ${LAYERS.join(" > ")}.`,
  };
}

export default [
  {
    files: ["web/**/*.{ts,tsx}"],
    languageOptions: { parser, parserOptions: { project: true } },
    plugins: { tscompat },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: manifest.browserslist }],
      // These are too new as well, and tscompat does not see them.
      "no-restricted-globals": ["error", "requestIdleCallback"],
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any" },
        { object: "URL", property: "canParse" },
        { object: "URL", property: "parse" },
      ],
      "no-restricted-syntax": ["error", ...BARE_WORDS],
    },
  },
  ...LAYERS.slice(1).map((layer) => ({
    files: [`web/${layer}/**/*.{ts,tsx}`],
    rules: { "no-restricted-syntax": ["error", ...BARE_WORDS, importsUp(layer)] },
  })),
];

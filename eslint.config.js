/** Holds the page's scripts to the browsers in package.json. Biome does all other linting. */

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import manifest from "./package.json" with { type: "json" };

export default {
  files: ["src/playsnap/web/**/*.js"],
  languageOptions: { parser, parserOptions: { project: true } },
  plugins: { tscompat },
  rules: { "tscompat/tscompat": ["error", { browserslist: manifest.browserslist }] },
};

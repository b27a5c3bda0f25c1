/** Holds all styles to the browsers in package.json. Biome does all other linting. */

const lacking = (...allowed) => [
  true,
  { ignorePartialSupport: true, ignore: ["css-paged-media", "css-touch-action", ...allowed] },
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": lacking(),
    // These are too new as well, and the plugin does not see them. The last is a relative colour.
    "at-rule-disallowed-list": ["property", "starting-style"],
    "function-disallowed-list": ["light-dark", "linear", "round"],
    "declaration-property-value-disallowed-list": { "/.*/": [/\(from /] },
  },
  // esbuild flattens the page's nested rules. Nothing does so for the rule sheet's.
  overrides: [
    {
      files: ["web/**"],
      rules: { "plugin/no-unsupported-browser-features": lacking("css-nesting") },
    },
  ],
};

/** Bundles the page's tests for Deno, which by itself cannot import a module that has styles. */

import { build } from "esbuild";
import { TRANSLATED, webAssembly, worklets } from "./bundle.ts";

const [outdir, ...entryPoints] = Deno.args;

await build({
  entryPoints,
  outdir,
  bundle: true,
  format: "esm",
  platform: "node",
  sourcemap: "inline",
  define: { PACKS: JSON.stringify({ stem: "pictures", chosen: [] }), TRANSLATED },
  plugins: [webAssembly, worklets],
  loader: { ".css": "empty", ".svg": "dataurl", ".woff2": "empty" },
}).catch(() => Deno.exit(1));

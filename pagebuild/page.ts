/** Writes the served page to src/playsnap/static, and Python's catalogues beside it. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundlePage } from "./bundle.ts";
import { catalogues } from "./catalogues.ts";

const OUT = "src/playsnap/static";
const COMPILED = "src/playsnap/compiled";
const PRELOAD = '<link rel="preload" href="page/catalogue" as="fetch" crossorigin>';

const { files, html, licences } = await bundlePage("web/main.tsx", "web").catch((error) => {
  console.error(error.message);
  Deno.exit(1);
});

for (const folder of [OUT, COMPILED]) rmSync(folder, { recursive: true, force: true });
mkdirSync(COMPILED);
for (const { language, gettext } of catalogues) {
  writeFileSync(`${COMPILED}/${language.code}.mo`, gettext);
}

mkdirSync(`${OUT}/web`, { recursive: true });
for (const [name, content] of files) writeFileSync(`${OUT}/web/${name}`, content);
writeFileSync(`${OUT}/licences.txt`, licences);
writeFileSync(`${OUT}/index.html`, html.replace("<title>", `${PRELOAD}\n    <title>`));

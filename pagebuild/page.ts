/** Writes the served page to src/playsnap/static. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.ts";

const OUT = "src/playsnap/static";
const PRELOAD = '<link rel="preload" href="page/catalogue" as="fetch" crossorigin>';

const { files } = await bundle("web/main.tsx").catch((error) => {
  console.error(error.message);
  Deno.exit(1);
});
rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/web`, { recursive: true });
for (const [name, content] of files) writeFileSync(`${OUT}/web/${name}`, content);

const html = readFileSync("web/index.html", "utf8").replace(
  /"(\w+)(\.(?:js|css|svg))"/g,
  (_, stem, end) =>
    `"web/${[...files.keys()].find((it) => it.startsWith(`${stem}-`) && it.endsWith(end))}"`,
);
writeFileSync(`${OUT}/index.html`, html.replace("<title>", `${PRELOAD}\n    <title>`));

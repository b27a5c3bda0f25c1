/** Writes the served page to src/playsnap/static. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { bundlePage } from "./bundle.ts";

const OUT = "src/playsnap/static";
const PRELOAD = '<link rel="preload" href="page/catalogue" as="fetch" crossorigin>';

const { files, html, licences } = await bundlePage("web/main.tsx", "web").catch((error) => {
  console.error(error.message);
  Deno.exit(1);
});

rmSync(OUT, { recursive: true, force: true });
mkdirSync(`${OUT}/web`, { recursive: true });
for (const [name, content] of files) writeFileSync(`${OUT}/web/${name}`, content);
writeFileSync(`${OUT}/licences.txt`, licences);
writeFileSync(`${OUT}/index.html`, html.replace("<title>", `${PRELOAD}\n    <title>`));

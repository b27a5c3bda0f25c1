/** built.ts APP CODE: runs Python in a built app's own Pyodide, and prints its last value. */

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const [app, code] = Deno.args;
const [pyodide, folder] = ["pyodide-", "snap-"].map(
  (start) => `${app}/${readdirSync(app).find((name) => name.startsWith(start))}`,
);

// Pyodide looks for its modules by these names.
for (const name of ["pyodide", "pyodide.asm"]) {
  copyFileSync(`${pyodide}/${name}.js`, `${pyodide}/${name}.mjs`);
}

const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`).href);
const python = await loadPyodide({
  stdLibURL: `${folder}/standard.zip`,
  lockFileURL: fileURLToPath(new URL("../node_modules/pyodide/pyodide-lock.json", import.meta.url)),
});

python.unpackArchive(new Uint8Array(readFileSync(`${folder}/packages.zip`)), "zip");
python.FS.writeFile(
  "rehearsal.py",
  readFileSync(new URL("../appbuild/rehearsal.py", import.meta.url)),
);

try {
  console.log(python.runPython(code));
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(1);
}

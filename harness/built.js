/** node built.js APP CODE: runs Python in a built app's own Pyodide, and prints its last value. */

import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

const [app, code] = process.argv.slice(2);
const [pyodide, folder] = ["pyodide-", "snap-"].map(
  (start) => `${app}/${readdirSync(app).find((name) => name.startsWith(start))}`,
);

// Node knows a module by its name.
for (const name of ["pyodide", "pyodide.asm"]) {
  copyFileSync(`${pyodide}/${name}.js`, `${pyodide}/${name}.mjs`);
}

const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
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
  console.error(error.message);
  process.exitCode = 1;
}

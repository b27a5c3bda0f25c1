/** pack.ts SOURCE WHEELS OUT: runs pack.py in Pyodide, as it is published. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [source, wheels, out] = Deno.args;
const build = fileURLToPath(new URL(".", import.meta.url));
// Bytecode is smaller without the columns to which a traceback would point.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

for (const [name, folder] of Object.entries({ source, wheels, out, build })) {
  python.mountNodeFS(`/${name}`, folder);
}

// The worker unpacks an archive too, which has imports of its own. This one is empty.
python.unpackArchive(Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0)), "zip");

try {
  python.runPython(readFileSync(`${build}/pack.py`, "utf8"));
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(1);
}

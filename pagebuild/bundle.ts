/** Bundles the page's entries, with esbuild. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import * as esbuild from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { catalogues } from "./catalogues.ts";
import { packPictures } from "./pictures.ts";

const OPTIONS = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: "esm",
  charset: "utf8",
  outdir: "out",
  entryNames: "[name]-[hash]",
  target: manifest.browserslist.map((browser) => browser.replace(/_saf | /, "")),
  loader: { ".svg": "file", ".woff2": "file" },
  logLevel: "silent",
} satisfies esbuild.BuildOptions;

export const TRANSLATED = JSON.stringify(catalogues.map(({ language }) => language));

export const worklets: esbuild.Plugin = {
  name: "worklets",
  setup(build) {
    build.onResolve({ filter: /\?worklet$/ }, ({ path, resolveDir }) => ({
      path: `${resolveDir}/${path.replace(/\.ts\?worklet$/, ".js")}`,
      namespace: "worklet",
    }));
    build.onLoad({ filter: /./, namespace: "worklet" }, async ({ path }) => {
      return { contents: await bundleScript(path.replace(/js$/, "ts")), loader: "file" };
    });
  },
};

/** Fontsource offers each font in an older format too, which none of our browsers needs. */
const onlyWoff2: esbuild.Plugin = {
  name: "only-woff2",
  setup(build) {
    build.onLoad({ filter: /@fontsource.*\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/, url\(\S+\.woff\) format\('woff'\)/g, ""),
      loader: "css",
    }));
  },
};

/** A package may import WebAssembly as a module, which no browser of ours can do by itself. */
export const webAssembly: esbuild.Plugin = {
  name: "web-assembly",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
      const bytes = readFileSync(path);
      if (suffix) return { contents: bytes, loader: "file" };

      const module = new WebAssembly.Module(bytes);
      const names = WebAssembly.Module.exports(module).map(({ name }) => name);
      const [{ module: glue }] = WebAssembly.Module.imports(module);

      // The glue imports this in turn, so its functions are looked up only when they are called.
      const contents = `
        import file from "./${basename(path)}?file";
        import * as glue from "${glue}";
        const late = new Proxy({}, { get: (_, name) => (...given) => glue[name](...given) });
        const bytes = await (await fetch(new URL(file, import.meta.url))).arrayBuffer();
        const { instance } = await WebAssembly.instantiate(bytes, { "${glue}": late });
        export const { ${names} } = instance.exports;`;
      return { contents };
    });
  },
};

/** A page's files by name, the HTML that links to them in a folder, and its packages' licences. */
export async function bundlePage(entry: string, folder: string, define = {}) {
  const pictures = packPictures();
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [entry, "web/icon.svg"],
    splitting: true,
    plugins: [webAssembly, worklets, onlyWoff2],
    define: { ...define, PACKS: JSON.stringify(pictures.packs), TRANSLATED },
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
  for (const [name, content] of pictures.files) files.set(name, content);
  for (const { language, json } of catalogues) files.set(language.file ?? "", json);

  const html = (await withFirstScript(readFileSync("web/index.html", "utf8"))).replace(
    /"([\w-]+)(\.(?:js|css|svg|woff2))"/g,
    (_, stem, end) => {
      const name = [...files.keys()].find((it) => it.startsWith(`${stem}-`) && it.endsWith(end));
      const hash = createHash("sha256")
        .update(files.get(name ?? "") ?? "")
        .digest("base64");

      // A browser would apply as much of a style sheet as had arrived.
      return `"${folder}/${name}"${end === ".css" ? ` integrity="sha256-${hash}"` : ""}`;
    },
  );
  const licences = [...licencesOf(Object.keys(metafile.inputs)), pictures.licence].map(
    ([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text.trim()}\n`,
  );
  return { files, html, licences: licences.join("\n\n") };
}

/** It is for browsers that are too old for the rest, too. */
async function withFirstScript(html: string) {
  const english = [...html.matchAll(/>([^<]+)<\/(?:span|a)>/g)].map(([, words]) =>
    words.trim().replace(/\s+/g, " "),
  );
  const unstarted = catalogues.map(({ language, texts }) => [
    language.code,
    english.map((words) => texts[words] ?? words),
  ]);

  const define = { TRANSLATED, UNSTARTED: JSON.stringify(Object.fromEntries(unstarted)) };
  const script = await bundleScript("web/first.ts", { define, format: "iife", target: "es2015" });
  return html.replace("</body>", () => `  <script>${script.trim()}</script>\n  </body>`);
}

/** One script that stands alone, as a worker's does. */
export async function bundleScript(entry: string, options: esbuild.BuildOptions = {}) {
  const { outputFiles } = await esbuild.build({ ...OPTIONS, entryPoints: [entry], ...options });
  return outputFiles?.[0].text ?? "";
}

function licencesOf(inputs: string[]) {
  const packages = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@.*?\/)?[^/]+/) ?? []);

  return [...new Set(packages)].sort().map((folder) => {
    const name = folder.replace(/.*node_modules\//, "");
    const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
    if (!file) throw new Error(`${name} comes with no licence.`);
    return [name, readFileSync(`${folder}/${file}`, "utf8")];
  });
}

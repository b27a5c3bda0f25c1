/** Bundles one of the page's entries, with esbuild. */

import { basename } from "node:path";
import * as esbuild from "esbuild";
import manifest from "../package.json" with { type: "json" };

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
  loader: { ".svg": "file", ".woff2": "file", ".woff": "file" },
  logLevel: "silent",
} satisfies esbuild.BuildOptions;

export const worklets: esbuild.Plugin = {
  name: "worklets",
  setup(build) {
    build.onResolve({ filter: /\?worklet$/ }, ({ path, resolveDir }) => ({
      path: `${resolveDir}/${path.replace(/\.ts\?worklet$/, ".js")}`,
      namespace: "worklet",
    }));
    build.onLoad({ filter: /./, namespace: "worklet" }, async ({ path }) => {
      const entryPoints = [path.replace(/js$/, "ts")];
      const { outputFiles } = await esbuild.build({ ...OPTIONS, entryPoints });
      return { contents: outputFiles[0].contents, loader: "file" };
    });
  },
};

export async function bundle(entry: string) {
  const { outputFiles, metafile } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [entry, "web/icon.svg"],
    splitting: true,
    plugins: [worklets],
  });
  const files = new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
  return { files, metafile };
}

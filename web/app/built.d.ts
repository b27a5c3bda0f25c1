/**
 * What appbuild/site.py writes into the app's scripts. The page's script, `worker.js` and
 * `licences.txt` share a folder that is named for its contents, so no two releases share an address.
 */

/** For the page. */
declare const RELEASE: {
  /** A hosted Snap, or "". */
  friends: string;
  catalogue: import("../net/types.ts").Catalogue;
};

/** For the worker. Each address is relative to the worker's own. */
declare const ENGINE: {
  /** Pyodide's folder, with its last slash. */
  pyodide: string;
  /** What Pyodide must be told of itself. */
  lock: object;
  /** The bytes in each download: Pyodide's WebAssembly, `standard.zip` and `packages.zip`. */
  sizes: Record<string, number>;
};

/** For the service worker. Each address is relative to the app's own. */
declare const KEPT: {
  /** The release's folder. */
  release: string;
  /** The page as text, since its address is the only one that releases share. */
  page: string;
  /** The hash of every other file. */
  files: Record<string, string>;
};

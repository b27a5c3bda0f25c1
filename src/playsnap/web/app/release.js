/** What the build has written at the top of each of the app's scripts. */

/** @import { Catalogue } from "../client/types.js" */

/**
 * Addresses are relative to the app's own.
 * @typedef {object} Release
 * @property {string} folder It is named for its contents, so two releases never share an address.
 * @property {string} pyodide Pyodide's folder.
 * @property {object} lock What Pyodide must be told of itself.
 * @property {Record<string, number>} sizes The bytes in each of the engine's files.
 * @property {string} friends A hosted Snap, if there is one.
 * @property {Catalogue} catalogue
 */

/** @returns {Release} */
export function release() {
  return /** @type {any} */ (globalThis).RELEASE;
}

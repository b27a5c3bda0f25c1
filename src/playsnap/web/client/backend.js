/** The page's one door. Whatever lies outside this browser tab is asked for here. */

/** @import { Calls } from "./calls.js" */
/** @import { Catalogue, News, Pong, Request, Score } from "./types.js" */

/**
 * A promise that fails does so with a sentence to show to the player.
 * @typedef {Calls & Place} Backend
 */

/**
 * What depends on where Python runs.
 * @typedef {object} Place
 *
 * Before there is a table:
 * @property {() => Promise<Catalogue>} catalogue
 *
 * A table, known by its code:
 * @property {() => Promise<string>} makeTable
 * @property {(code: string, hear: (message: Heard) => void) => Send} joinTable The backend
 *   also tells the table whenever the page is hidden or shown.
 * @property {(code: string) => Promise<Score[]>} scores
 * @property {(code: string) => Promise<Blob>} record
 * @property {(code: string, clip?: Int16Array<ArrayBuffer>) => Promise<string | null>} wordIn
 *   Only where the catalogue offers words. With no clip, it wakes the recogniser.
 * @property {{ friends: string, footnote: HTMLElement }} [alone] Only where no other device can
 *   join: the address of a Snap where they can, if any, and a line for the first screen.
 *
 * The page's own address, in which no code means the first screen:
 * @property {(code?: string, key?: string) => string} addressOf
 * @property {() => string} codeInAddress
 */

/**
 * @typedef {(message: Request) => void} Send It can be used at once. Whatever a person asks for
 *   is done once or refused, but a flip, a call or an answer is dropped while the table is lost.
 * @typedef {Exclude<News, Pong> | { type: "lost", why: string }} Heard After "lost" the backend
 *   joins again by itself, and the table starts over with a welcome.
 */

/** @type {Backend} */
export let backend;

/** @type {Catalogue} */
export let catalogue;

/**
 * Nothing can be drawn until this is done.
 * @param {Backend} chosen
 */
export async function useBackend(chosen) {
  backend = chosen;
  catalogue = await chosen.catalogue();
}

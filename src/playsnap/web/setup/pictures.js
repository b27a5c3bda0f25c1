/** The buttons of the first screen and the lobby, which need no reading. */

import { emoji, h, svg } from "../ui/dom.js";

/** @import { Attributes, Child } from "../ui/dom.js" */

/** It is on every button that sets a game going, so that a child knows which to press. */
export function playMark() {
  return svg(
    "svg.play-mark",
    { viewBox: "0 0 100 100", "aria-hidden": true },
    svg("circle", { cx: 50, cy: 50, r: 50 }),
    svg("path", { d: "M39 31 71 50 39 69Z" }),
  );
}

/**
 * @param {string} id
 * @param {Child} picture It is sized to the room that it has.
 * @param {Child | Child[]} words
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function bigPicture(id, picture, words, onclick, attributes = {}) {
  return h(
    `button.big-picture.${id}`,
    { type: "button", id: `button-${id}`, onclick, ...attributes },
    h("span.frame", {}, picture),
    h("span.words", {}, words),
  );
}

/**
 * @param {string} id
 * @param {string} icon
 * @param {string} words
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function smallPicture(id, icon, words, onclick, attributes = {}) {
  return h(
    "button.small-picture",
    { type: "button", id: `button-${id}`, onclick, ...attributes },
    emoji(icon),
    h("span.words", {}, words),
  );
}

/**
 * @param {string} id
 * @param {Child} picture
 * @param {string} words For a screen reader, and for a pointer that rests on it.
 * @param {() => unknown} onclick
 */
export function roundPicture(id, picture, words, onclick) {
  const attributes = { type: "button", id: `button-${id}`, "aria-label": words, title: words };
  return h("button.round", { ...attributes, onclick: () => onclick() }, picture);
}

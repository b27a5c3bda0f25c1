/** Playing apart, from a Snap that has no server. */

import { h } from "../ui/dom.js";

/** @param {string} friends The address of a hosted Snap, if there is one. */
export function playingApart(friends) {
  if (!friends) {
    return [
      h("p", {}, "This Snap is for everyone around one screen. Add players, and share this one!"),
      h(
        "p.hint",
        {},
        "To play on your own phones, you need a Snap that is online. If a friend has sent you a link to their table, just open it.",
      ),
    ];
  }

  return [
    h("p", {}, "Friends on their own phones meet at our online Snap. It needs the internet."),
    h("a.button.primary", { href: friends }, `Go to ${new URL(friends).host}`),
  ];
}

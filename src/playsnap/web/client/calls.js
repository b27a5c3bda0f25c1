/** What every backend asks of the same Python, in playsnap/page/calls.py. */

/** @import { Deck, Edit, Lesson, Listing, Reading, Setup, Sharing } from "./types.js" */

/** @typedef {ReturnType<typeof callsThrough>} Calls */

/** @param {(name: string, given: object) => Promise<any>} call */
export function callsThrough(call) {
  return {
    /** @type {(setup: Setup, edit: Edit) => Promise<Setup>} What the edit makes of the setup. */
    plan: (setup, edit) => call("plan", { setup, edit }),

    /** @type {(setup: Setup) => Promise<number>} */
    likelyMinutes: (setup) => call("minutes", { setup }),

    /** @type {(written: string, name: string) => Promise<Reading>} */
    readList: (written, name) => call("read", { written, name }),

    /** @type {(deck: Deck) => Promise<Listing>} */
    listingOf: (deck) => call("listing", { deck }),

    /** @type {(lesson: Lesson, address: string) => Promise<Sharing>} */
    share: (lesson, address) => call("share", { lesson, address }),

    /** @type {(link: string) => Promise<string[]>} Rows in which 1 is a dark square. */
    qrCode: (link) => call("qr", { link }),

    /** @type {(packed: string) => Promise<Lesson>} */
    unpack: (packed) => call("unpack", { packed }),

    /** @type {(setup: Setup, pages: number) => Promise<string>} An address for a new window. */
    ruleSheet: async (setup, pages) =>
      addressOfPage(await call("sheet", { setup, second_page: pages > 1 })),

    /** @type {(deck: Deck | null, setup: Setup, backs: boolean) => Promise<string>} Likewise. */
    cardsToCut: async (deck, setup, backs) =>
      addressOfPage(await call("cards", { deck, setup, backs })),
  };
}

/**
 * A blob inherits this page's policy, which forbids inline styles, so they get a blob of their own.
 * @param {string} html
 */
function addressOfPage(html) {
  const linked = html.replace(
    /<style>(.*?)<\/style>/s,
    (_, css) => `<link rel="stylesheet" href="${addressOfText(css, "text/css")}">`,
  );

  return addressOfText(linked, "text/html");
}

/**
 * @param {string} text
 * @param {string} type
 */
function addressOfText(text, type) {
  return URL.createObjectURL(new Blob([text], { type }));
}

/** Choosing a deck by its picture, and all that can be done with the one chosen. */

import { catalogue } from "../client/backend.js";
import { keepDeck, ownDeck, ownDecks, wholeDeck, willBeLost } from "../client/decks.js";
import { isOwner } from "../client/table.js";
import { button, choice } from "../ui/controls.js";
import { notify, openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { textFace } from "../ui/faces.js";
import { openEditor } from "./editor.js";
import { bigPicture } from "./pictures.js";
import { printCards } from "./print.js";
import { openShare } from "./share.js";

/** @import { Table } from "../client/table.js" */
/** @import { Cover, Deck } from "../client/types.js" */

export const NOT_KEPT =
  "This browser cannot keep the deck once the page is closed. Save it as a file.";

/** @type {Deck[]} Those that were deleted on this page, and can be put back. */
let deleted = [];

/** @param {Cover} [cover] */
export function deckName(cover) {
  return (cover ?? playingCards()).name;
}

/** @param {Table} table */
export function deckButton(table) {
  const { deck } = table.setup;
  const picture = pair(deck?.pair ?? playingCards().groups[0], deck?.language);
  const words = [h("span.unseen", {}, "Deck: "), h("bdi", {}, deckName(deck))];

  return bigPicture("deck", picture, words, () => openDecks(table));
}

/** @param {Table} table */
function openDecks(table) {
  const dialog = openDialog("Decks", (dialog) => {
    const own = ownDecks();
    const decks = [...own, ...catalogue.decks.filter(({ name }) => !ownDeck(name))];

    return [
      isOwner(table) && deleted.map((deck, place) => putBack(table, deck, place)),
      !isOwner(table) && h("p", {}, "The host chooses the cards."),
      own.some(willBeLost) && h("p.trouble", {}, emoji("⚠️"), " ", NOT_KEPT),
      choice({
        id: "deck",
        title: "Pick a deck",
        look: "decks",
        disabled: !isOwner(table),
        value: deckName(table.setup.deck),
        choose: (name) => choose(table, wholeDeck({ name })),
        options: decks.map(({ name, groups, language }) => ({
          value: name,
          label: [pair(groups[0], language), h("span", { dir: "auto" }, name)],
        })),
      }),
      h(
        ".row.foot",
        {},
        isOwner(table) && tools(table),
        button("deck-done", "Ready", () => dialog.close(), { look: "primary" }),
      ),
    ];
  });

  dialog.classList.add("wide");
  dialog.querySelector("[data-chosen]")?.scrollIntoView({ block: "nearest" });
}

/** @param {Table} table */
function tools(table) {
  const { setup } = table;
  const deck = setup.deck ? wholeDeck(setup.deck) : playingCards();
  const share = () => openShare(setup, deckName(setup.deck));
  const print = () => printCards(wholeDeck(setup.deck), setup);

  return [
    button("own-deck", "Your own", () => edit(table, null), { icon: "➕", look: "tool" }),
    deck && button("edit-deck", "Change", () => edit(table, deck), { icon: "✏️", look: "tool" }),
    deck && button("share-deck", "Share", share, { icon: "🔗", look: "tool" }),
    deck && button("print-deck", "Print", print, { icon: "🖨️", look: "tool" }),
  ];
}

/**
 * @param {Table} table
 * @param {Deck | null} original
 */
function edit(table, original) {
  return openEditor(original, {
    onKept(deck) {
      choose(table, deck);
      if (willBeLost(deck)) notify(NOT_KEPT);
    },
    onDeleted(deck) {
      deleted.push(deck);
      choose(table, null);
    },
  });
}

/**
 * @param {Table} table
 * @param {Deck} deck
 * @param {number} place
 */
function putBack(table, deck, place) {
  const restore = () => {
    deleted = deleted.filter((each) => each !== deck);
    choose(table, keepDeck(deck));
  };

  return button(`put-back-${place}`, `Put “\u2068${deck.name}\u2069” back`, restore, { icon: "↩️" });
}

/**
 * @param {Table} table
 * @param {Deck | null} deck
 */
function choose(table, deck) {
  table.send({ type: "configure", deck: deck?.name === playingCards().name ? null : deck });
}

/**
 * @param {string[]} faces That match. One that is alone has a twin.
 * @param {string} [language]
 */
function pair([first, second = first], language) {
  return h(".pair", { "aria-hidden": true }, textFace(first, language), textFace(second, language));
}

/** A table deals these when it is sent no deck. */
function playingCards() {
  return catalogue.decks[0];
}

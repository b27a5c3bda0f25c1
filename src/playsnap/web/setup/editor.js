/** The sheet in which a list becomes a deck. */

import { catalogue } from "../client/backend.js";
import { forgetDeck, keepDeck, ownDeck } from "../client/decks.js";
import { button, form, submit } from "../ui/controls.js";
import { complain, openDialog } from "../ui/dialog.js";
import { emoji, fill, h } from "../ui/dom.js";
import { textFace } from "../ui/faces.js";
import { counted } from "../ui/players.js";
import { Draft } from "./draft.js";

/** @import { Deck } from "../client/types.js" */

const TYPING_PAUSE_MS = 250;
const EXAMPLE = "3 + 4 = 7\n5 + 5 = 10\n🐱 = cat = le chat";
const FILE_KINDS = ".txt,.csv,.tsv,text/*";

/** @type {Map<string, Draft>} By the deck that each began as. Closing the sheet loses no typing. */
const unfinished = new Map();

/**
 * @typedef {object} Outcomes
 * @property {(deck: Deck) => void} onKept
 * @property {(deck: Deck) => void} onDeleted
 */

/**
 * @param {Deck | null} original With none, it begins empty. One of Snap's own is copied.
 * @param {Outcomes} outcomes
 */
export async function openEditor(original, outcomes) {
  const key = JSON.stringify(original);
  const draft = unfinished.get(key) ?? new Draft();

  if (original && !draft.list) await draft.begin(original);
  unfinished.set(key, draft);

  const own = original && ownDeck(original.name);
  const close = () => {
    unfinished.delete(key);
    dialog.close();
  };

  const keep = async () => {
    const { deck } = await draft.finish();
    if (!dialog.open) return;

    close();
    outcomes.onKept(keepDeck(deck, own?.name));
  };

  /** @param {Deck} deck */
  const remove = (deck) => {
    close();
    forgetDeck(deck.name);
    outcomes.onDeleted(deck);
  };

  const actions = h(
    ".row.foot",
    {},
    button("save-deck", "Save as a file", () => download(draft), { icon: "💾", look: "tool" }),
    own && button("delete-deck", "Delete", () => remove(own), { icon: "🗑️", look: "tool" }),
    button("keep-deck", "Use this deck", keep, { look: "primary" }),
  );

  const title = own ? "Change your deck" : "Your own deck";
  const dialog = openDialog(title, () => [workbench(draft), actions], { follows: false });
  dialog.classList.add("wide");
}

/**
 * The fields are made once, since drawing them again would break off the typing.
 * @param {Draft} draft
 */
function workbench(draft) {
  const cards = h(".groups");
  const remarks = h(".stack.remarks", { role: "status" });
  let pause = 0;

  const show = () => {
    const { deck, chosen } = draft;

    if (list.value !== draft.list) list.value = draft.list;
    if (document.activeElement !== name) name.value = chosen.name ?? deck?.name ?? "";

    fill(language, languages(chosen.language ?? deck?.language ?? ""));
    fill(remarks, remarksOn(draft, show));
    fill(cards, deck ? deck.groups.map((group, place) => row(draft, group, place, show)) : blank());
  };

  const list = /** @type {HTMLTextAreaElement} */ (
    h("textarea", {
      id: "list",
      dir: "auto",
      placeholder: EXAMPLE,
      autocapitalize: "off",
      spellcheck: "false",
      "aria-describedby": "list-hint",
      oninput: () => {
        draft.type(list.value);
        clearTimeout(pause);
        pause = setTimeout(() => draft.read().then(show), TYPING_PAUSE_MS);
      },
    })
  );

  const name = /** @type {HTMLInputElement} */ (
    h("input", {
      id: "deck-name",
      dir: "auto",
      autocomplete: "off",
      maxlength: catalogue.longest_face,
      oninput: () => Object.assign(draft.chosen, { name: name.value }),
    })
  );

  const language = h("select", {
    id: "deck-language",
    onchange: ({ target }) => Object.assign(draft.chosen, { language: target.value }),
  });

  show();

  const hint = "A row for each match, with = between. Or paste from a spreadsheet.";
  const fields = h(
    ".stack",
    {},
    h("label.field", {}, "Type or paste a list", list),
    h(".beside", {}, h("p.hint", { id: "list-hint" }, hint), fileButton(draft, show)),
  );

  const details = h(
    ".halves",
    {},
    h("label.field", {}, "Name", name),
    h("label.field", {}, "Spoken in", language),
  );

  return h(".workbench", {}, fields, h(".stack.preview", {}, remarks, cards), details);
}

/** @param {string} chosen A language's code, which a list may have given. */
function languages(chosen) {
  const names = new Intl.DisplayNames("en", { type: "language" });

  /** @param {string} code */
  const nameOf = (code) => (catalogue.languages.includes(code) ? names.of(code) : code);

  return [...new Set(["", ...catalogue.languages, chosen])].map((value) =>
    h("option", { value, selected: value === chosen }, nameOf(value) || "Any voice"),
  );
}

/**
 * @param {Draft} draft
 * @param {() => void} show
 */
function fileButton(draft, show) {
  const picker = /** @type {HTMLInputElement} */ (
    h("input", { type: "file", accept: FILE_KINDS, hidden: true })
  );

  picker.onchange = () => {
    const [file] = picker.files ?? [];
    if (!file) return;

    // Unlike file.text(), this heeds the mark with which a spreadsheet begins UTF-16.
    const reader = new FileReader();
    reader.onload = () => draft.open(file.name, String(reader.result)).then(show);
    reader.onerror = () => complain(reader.error);

    // At four bytes a character, any more than this is refused anyway.
    reader.readAsText(file.slice(0, 4 * (catalogue.longest_list + 2)));
    picker.value = "";
  };

  return [button("open-file", "Open a file", () => picker.click(), { icon: "📂" }), picker];
}

/**
 * @param {Draft} draft
 * @param {() => void} show
 */
function remarksOn(draft, show) {
  const { deck, error, notes, earlier } = draft;
  const undo = () => draft.undo().then(show);

  return [
    h(
      ".beside",
      {},
      h(
        "p",
        {},
        h("b", {}, "Your cards"),
        deck && `: ${counted(deck.groups.length, "row")}. Tap to change.`,
      ),
      earlier !== undefined && button("undo-row", "Undo", undo, { icon: "↩️" }),
    ),
    error && h("p.trouble", {}, emoji("⚠️"), " ", error),
    ...notes.map((note) => h("p.hint", {}, note)),
  ];
}

function blank() {
  return [h("p.blank", {}, "They show here as you type.")];
}

/**
 * @param {Draft} draft
 * @param {string[]} group
 * @param {number} place
 * @param {() => void} show
 */
function row(draft, group, place, show) {
  /** @param {string[]} faces */
  const change = (faces) => draft.change(group, faces).then(show);
  const words = group.join(", ");

  return h(
    ".group",
    {},
    h(
      "button.faces",
      {
        id: `row-${place}`,
        "aria-label": `Change ${words}`,
        onclick: () => openRow(group, change),
      },
      group.map((face) => textFace(face, draft.deck?.language ?? "")),
    ),
    h(
      "button.round",
      { id: `drop-${place}`, "aria-label": `Drop ${words}`, onclick: () => change([]) },
      "✕",
    ),
  );
}

/**
 * @param {string[]} group
 * @param {(faces: string[]) => Promise<void>} change If it fails, the sheet stays open.
 */
function openRow(group, change) {
  const inputs = [...group, ""].map(
    (value) => /** @type {HTMLInputElement} */ (h("input", { value, dir: "auto" })),
  );

  const fields = inputs.map((input, place) =>
    h("label.field", {}, group[place] ? `Face ${place + 1}` : "Another face", input),
  );

  const save = async () => {
    await change(inputs.map((input) => input.value));
    dialog.close();
  };

  const draw = () => [form("row", save, fields, submit("row-done", "Done"))];
  const dialog = openDialog("Cards that match", draw, { follows: false });
}

/** @param {Draft} draft */
async function download(draft) {
  const { deck, file } = await draft.finish();

  // Without the mark, a spreadsheet would not take it for UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", file], { type: "text/plain" }));
  h("a", { href, download: `${deck.name}.txt` }).click();
}

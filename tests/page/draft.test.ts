import assert from "node:assert/strict";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import type { Deck, ListingGiven, ReadGiven } from "../../web/net/types.ts";
import { Draft } from "../../web/screens/decks/draft.ts";
import { keepDeck, ownDecks } from "../../web/state/decks.ts";
import { openStorage } from "./storage.ts";

const listOf = ({ groups }: Deck) => groups.map((group) => group.join("=")).join("\n");

/** It knows only "a=b" and a title that ends with a colon, and drops a row that begins as another. */
const PYTHON = {
  read({ written, name }: ReadGiven): unknown {
    const rows = written.trim().split("\n");
    const title = rows[0].endsWith(":") && rows.shift();
    if (rows.length < 2) throw new Error("Too few.");

    const groups = rows.map((row) => row.split("="));
    return {
      deck: { name: title || name, groups, language: "", languages: [] },
      notes: [],
    };
  },

  listing({ deck }: ListingGiven) {
    const rows = deck.groups.filter((group) => group.length);
    const groups = [...new Map(rows.map((group) => [group[0], group])).values()];
    if (groups.length < 2) throw new Error("Too few.");

    return { deck: { ...deck, groups }, typed: listOf({ ...deck, groups }), layout: {} };
  },
};

const open = (original?: Deck) => new Draft(original, () => {});

async function typed(list: string, read = PYTHON.read) {
  await chooseBackend({
    catalogue: () => Promise.resolve({ longest_list: 30, decks: [] }),
    call: async (name: keyof typeof PYTHON, given: never) => ({ ...PYTHON, read })[name](given),
  } as unknown as Backend);
  openStorage();

  const draft = open();
  draft.type(list);
  return draft;
}

async function ownDeck(list: string) {
  const deck = keepDeck((await (await typed(list)).finish()).deck);
  const draft = open(deck);

  await draft.finish();
  return draft;
}

Deno.test("rows are changed or dropped in turn, the title stays the name, and Undo works", async () => {
  const draft = await typed("Pets:\na=b\nc=d\ne=f");

  await Promise.all([draft.change(["c", "d"], ["c", "x"]), draft.change(["a", "b"], [])]);
  assert.deepEqual([draft.deck?.name, draft.writing.value.list], ["Pets:", "c=x\ne=f"]);

  await draft.undo();
  assert.equal(draft.deck?.groups.length, 3);
  assert.deepEqual(ownDecks(), []);
});

Deno.test("a change that would spoil the deck is refused, and loses nothing", async () => {
  const draft = await typed("a=b\nc=d");

  await assert.rejects(draft.change(["a", "b"], []), /Too few/);
  assert.equal(draft.writing.value.list, "a=b\nc=d");
});

Deno.test("a change that puts two rows together says so, and dropping one does not", async () => {
  const draft = await typed("a=b\nc=d\ne=f\ng=h");

  await draft.change(["g", "h"], []);
  assert.deepEqual(draft.reading.value.notes, []);
  await draft.change(["c", "d"], ["a", "d"]);
  assert.match(draft.reading.value.notes[0], /put together/);
});

Deno.test("a row of a kept deck is saved as it is confirmed, and so is its undoing", async () => {
  const draft = await ownDeck("a=b\nc=d");

  await draft.change(["c", "d"], ["c", "x"]);
  assert.deepEqual([ownDecks().map(listOf), draft.isUnsaved], [["a=b\nc=x"], false]);

  await draft.undo();
  assert.deepEqual([ownDecks().map(listOf), draft.isUnsaved], [["a=b\nc=d"], false]);
});

Deno.test("typing outlasts the editor, is known not to be in the deck, and can be discarded", async () => {
  (await ownDeck("a=b\nc=d")).type("a=b\nhalf");
  const draft = open(ownDecks()[0]);
  assert.deepEqual([draft.writing.value.list, draft.isUnsaved], ["a=b\nhalf", true]);

  await draft.startAgain();
  assert.deepEqual([draft.writing.value.list, draft.isUnsaved], ["a=b\nc=d", false]);
});

Deno.test("a file names the deck, and what it replaced can be had back", async () => {
  const draft = await typed("a=b\nc=d");

  await draft.open("week 3.csv", { list: "e=f\ng=h", notes: [] });
  assert.equal(draft.deck?.name, "week 3");

  await draft.undo();
  assert.deepEqual([draft.deck?.name, draft.writing.value.list], ["My deck", "a=b\nc=d"]);
});

Deno.test("what is kept is the list as it stands, read or not, and the next begins empty", async () => {
  const draft = await typed("a=b");
  await assert.rejects(draft.keep(), /Too few/);

  draft.type(" ");
  await assert.rejects(draft.keep(), /Type a list first/);

  draft.type("a=b\nc=d");
  await draft.keep();
  assert.deepEqual([ownDecks().map(listOf), open().writing.value.list], [["a=b\nc=d"], ""]);
});

Deno.test("what was chosen for a list outlasts typing and the editor, but not another list", async () => {
  const draft = await typed("a=b\nc=d");
  await draft.lay({ kept: { 1: false } });
  draft.type("a=b\nc=d\ne");
  assert.deepEqual(open().layout, { kept: { 1: false } });

  draft.type("w=x\ny=z");
  assert.deepEqual(draft.layout, {});
});

Deno.test("a late answer about an earlier list is thrown away", async () => {
  const answers: (() => void)[] = [];
  const draft = await typed(
    "old",
    ({ written }) =>
      new Promise((answer) => answers.push(() => answer({ notes: [{ reason: written }] }))),
  );

  const old = draft.read();
  draft.type("new");
  const both = Promise.all([old, draft.read()]);
  for (const answer of answers.reverse()) answer();

  await both;
  assert.deepEqual(draft.reading.value.notes, ["new"]);
});

Deno.test("of a list that is far too long, only enough is sent to be refused", async () => {
  const draft = await typed("🐱".repeat(1000), ({ written }) => ({ notes: [{ reason: written }] }));

  await draft.read();
  assert.deepEqual(draft.reading.value.notes, ["🐱".repeat(31)]);
});

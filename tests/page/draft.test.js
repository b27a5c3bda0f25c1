import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../src/playsnap/web/setup/draft.js";
import { settled, useFakeBackend } from "./fakes.js";

/** A reader that knows only "a=b", and a title that ends with a colon. */
const BACKEND = {
  async readList(list, name) {
    const rows = list.trim().split("\n");
    const title = rows[0].endsWith(":") && rows.shift();
    if (rows.length < 2) throw new Error("Too few.");

    const groups = rows.map((row) => row.split("="));
    return { deck: { name: title || name || "My deck", groups, language: "" }, notes: [] };
  },

  async listingOf(deck) {
    const groups = deck.groups.filter((group) => group.length);
    if (groups.length < 2) throw new Error("Too few.");

    return { deck, typed: groups.map((group) => group.join("=")).join("\n") };
  },
};

async function typed(list, backend = BACKEND) {
  await useFakeBackend({ longest_list: 30 }, backend);

  const draft = new Draft();
  draft.type(list);
  return draft;
}

test("a row is changed or dropped, the title stays the name, and it can be undone", async () => {
  const draft = await typed("Pets:\na=b\nc=d\ne=f");

  await draft.change(["c", "d"], ["c", "x"]);
  await draft.change(["a", "b"], []);
  assert.deepEqual([draft.deck.name, draft.list], ["Pets:", "c=x\ne=f"]);

  await draft.undo();
  assert.equal(draft.deck.groups.length, 3);
});

test("a change that would spoil the deck is refused, and loses nothing", async () => {
  const draft = await typed("a=b\nc=d");

  await assert.rejects(draft.change(["a", "b"], []), /Too few/);
  assert.equal(draft.list, "a=b\nc=d");
});

test("a file names the deck, and what it replaced can be had back", async () => {
  const draft = await typed("a=b\nc=d");

  await draft.open("week 3.csv", "e=f\ng=h");
  assert.equal(draft.deck.name, "week 3");

  await draft.undo();
  assert.equal(draft.list, "a=b\nc=d");
});

test("what is finished is the list as it stands, read or not", async () => {
  const draft = await typed("a=b\nc=d");
  await draft.read();

  draft.type("a=b");
  await assert.rejects(draft.finish(), /Too few/);

  draft.type(" ");
  await assert.rejects(draft.finish(), /Type a list first/);
});

test("a late answer about an earlier list is thrown away", async () => {
  const answers = [];
  const readList = (list) => new Promise((answer) => answers.push(() => answer({ notes: [list] })));
  const draft = await typed("old", { readList });

  draft.read();
  draft.type("new");
  draft.read();
  for (const answer of answers.reverse()) answer();

  await settled();
  assert.deepEqual(draft.notes, ["new"]);
});

test("of a list that is far too long, only enough is sent to be refused", async () => {
  const readList = async (list) => ({ notes: [list] });
  const draft = await typed("🐱".repeat(1000), { readList });

  await draft.read();
  assert.deepEqual(draft.notes, ["🐱".repeat(31)]);
});

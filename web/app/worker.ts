/** The worker: it lends Python's engine a clock, the page and storage. See playsnap/app/. */

import type { FromWorker, Question, ToWorker } from "./messages.ts";
import { startPython } from "./python.ts";
import {
  addTable,
  type Change,
  readTable,
  saveTable,
  storedCodes,
  type Table,
  unsaved,
} from "./storage.ts";

/** playsnap/app/engine.py */
interface Engine {
  call(name: string, given: string): string;
  join(code: string, rows: string, hello: string): void;
  receive(request: string): void;
  leave(): void;
  ring(): void;
  kept(isStale: boolean): void;
  give_way(): void;
  took_over(): void;
}

/** Only to tell the other tab at once. It is the table's version that stops it from writing. */
const tabs = new BroadcastChannel("snap");

let engine: Engine;
let table: Table | undefined;
let line = 0;
let alarm: ReturnType<typeof setTimeout>;
let toSave: Change | undefined;
let lastOutcome = "done";

/** Messages are dealt with one at a time, in order, once Python has started. */
let queue = Promise.resolve();
inTurn(start);

globalThis.onmessage = ({ data: { question, join, request, leave } }: MessageEvent<ToWorker>) =>
  inTurn(async () => {
    if (question) tell({ reply: { id: question.id, text: await answer(question) } });
    if (join) await joinTable(join);
    if (request) engine.receive(JSON.stringify(request));
    if (leave) engine.leave();
  });

tabs.onmessage = ({ data: { code, version, gaveWay } }) =>
  inTurn(() => {
    if (!table || table.code !== code) return;

    if (gaveWay) {
      engine.took_over();
    } else if (version > table.version) {
      table = undefined;
      engine.give_way();
      tabs.postMessage({ code, gaveWay: true });
    }
  });

async function start() {
  const python = await startPython((state) => tell({ state }));

  engine = python.pyimport("playsnap.app").Engine({
    now: () => performance.now(),
    tell: (news: string) => tell({ line, news }),
    hang_up: () => tell({ line, hungUp: true }),

    alarm(ms: number) {
      clearTimeout(alarm);
      alarm = setTimeout(() => inTurn(() => engine.ring()), ms);
    },

    keep(change: string) {
      toSave = JSON.parse(change);
    },
  });

  tell({ state: { is: "ready" } });
}

/** A step is not over until all that it changed has been saved. */
function inTurn(step: () => unknown) {
  const finish = async () => {
    while (table && toSave) {
      const change = toSave;
      toSave = undefined;
      engine.kept((await save(table, change)) === "stale");
    }
  };

  queue = queue
    .then(step)
    .then(finish)
    .catch((error) => {
      console.error(error);
      tell({ state: { is: "failed", cause: "engine" } });
    });
}

async function answer({ name, given }: Question) {
  if (name === "codes") {
    const unknown = { refusal: { reason: "" } };
    return JSON.stringify(
      await storedCodes().then(
        (answer) => ({ answer }),
        () => unknown,
      ),
    );
  }

  const text = engine.call(name, JSON.stringify(given));
  const state = name === "table" && JSON.parse(text).answer;
  return state ? JSON.stringify({ answer: await addTable(state) }) : text;
}

async function joinTable({ code, hello, ...rest }: NonNullable<ToWorker["join"]>) {
  line = rest.line;

  try {
    table = await takeTable(code);
  } catch {
    return tell({ state: { is: "failed", cause: "storage" } });
  }

  if (table) tabs.postMessage({ code, version: table.version });
  engine.join(code, table ? JSON.stringify(table) : "", JSON.stringify(hello));
}

/** It is read again if another tab has written since. */
async function takeTable(code: string): Promise<Table | undefined> {
  const found = await readTable(code);
  if (!found) return;

  const outcome = await save(found, { state: null, entries: [], position: found.entries.length });
  return outcome === "stale" ? takeTable(code) : found;
}

async function save(table: Table, change: Change) {
  const outcome = await saveTable(table, change);

  if (outcome !== "stale" && outcome !== lastOutcome) {
    const trouble = outcome === "done" ? undefined : outcome;
    tell({ saving: { trouble, isAhead: unsaved.size > 0 } });
    lastOutcome = outcome;
  }
  return outcome;
}

function tell(message: FromWorker) {
  postMessage(message);
}

/** The worker: it lends Python's engine a clock, the page and storage. See playsnap/app/. */

import { startPython } from "./python.js";
import { addTable, changeTable, takeTable } from "./storage.js";

/** @import { Cause, Question } from "./engine.js" */

const GONE = { type: "refusal", reason: "That game is not saved on this device.", final: true };

/** Only to tell the other tab at once. It is the table's version that stops it from writing. */
const tabs = new BroadcastChannel("snap");

/** @type {any} Python's `Engine`. */
let engine;
/** @type {{ code: string, version: number } | undefined} The table that this tab has taken. */
let taken;
/** The code of a table that could not be stored. */
let unkept = "";
let alarm = 0;

/** Messages are dealt with one at a time, in order, once Python has started. */
let queue = start();

/** @param {MessageEvent} event */
globalThis.onmessage = ({ data: { question, join, request } }) =>
  inTurn(async () => {
    if (question) postMessage({ id: question.id, reply: await answer(question) });
    if (join) await joinTable(join);
    if (request) engine.receive(JSON.stringify(request));
  });

/** @param {MessageEvent} event */
tabs.onmessage = ({ data }) =>
  inTurn(() => {
    const { code, version, gaveWay } = data;
    if (!taken || taken.code !== code) return;

    if (gaveWay) {
      engine.took_over();
    } else if (version > taken.version) {
      taken = undefined;
      engine.give_way();
      tabs.postMessage({ code, gaveWay: true });
    }
  });

async function start() {
  const python = await startPython(
    (share) => postMessage({ state: { is: "loading", share } }),
    fail,
  );

  engine = python.pyimport("playsnap.app").Engine({
    now: () => performance.now(),
    tell: (/** @type {string} */ news) => postMessage({ news }),
    lose: () => postMessage({ lost: true }),

    alarm(/** @type {number} */ ms) {
      clearTimeout(alarm);
      alarm = setTimeout(() => inTurn(() => engine.ring()), ms);
    },

    keep(/** @type {string} */ change) {
      changeTable(JSON.parse(change))
        .catch(() => "failed")
        .then((outcome) => inTurn(() => engine.kept(outcome)));
    },
  });

  postMessage({ state: { is: "ready" } });
}

/** @param {() => void | Promise<void>} step */
function inTurn(step) {
  queue = queue.then(step).catch((error) => {
    console.error(error);
    fail("engine");
  });
}

/** @param {Cause} cause */
function fail(cause) {
  postMessage({ state: { is: "failed", cause } });
}

/** @param {Question} question */
async function answer({ name, given }) {
  if (name === "makeTable") return JSON.stringify({ answer: await makeTable() });
  return engine.call(name, JSON.stringify(given));
}

/** @returns {Promise<string>} */
async function makeTable() {
  const code = String(Math.floor(Math.random() * 1e6)).padStart(6, "0");

  try {
    return (await addTable(code)) ? code : makeTable();
  } catch {
    unkept = code;
    return code;
  }
}

/** @param {{ code: string, visible: boolean }} table */
async function joinTable({ code, visible }) {
  if (code === unkept) {
    engine.join(code, "", visible);
    return postMessage({ news: JSON.stringify({ type: "unkept" }) });
  }

  const rows = await takeTable(code).catch(() => undefined);
  if (!rows) return postMessage({ news: JSON.stringify(GONE) });

  taken = { code, version: rows.version };
  tabs.postMessage(taken);
  engine.join(code, JSON.stringify(rows), visible);
}

// A failure to start must be told even if the page never asks for anything.
inTurn(() => {});

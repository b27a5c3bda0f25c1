/** The choices before a deal, on the first screen and in a lobby alike. */

import { backend, catalogue } from "../client/backend.js";
import { isHost } from "../client/table.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { counted, seconds, titled } from "../ui/players.js";
import { openHouseRules, presets } from "./house-rules.js";
import { seats } from "./seats.js";

/** @import { Outline } from "../client/backend.js" */
/** @import { Table } from "../client/table.js" */
/** @import { Setup } from "../client/types.js" */

const BIG_TABLE = 5;
const SLOW_PACES_MS = [5000, 10000];
const SHEETS = ["These rules, on one page", "With a page of other ways to play"];

/** @type {Record<string, string>} */
const PACE_ICONS = { gentle: "🐢", steady: "🚶", brisk: "🐇" };

/** It outlives each redrawing, so that the words do not blink while new ones are asked for. */
const length = { question: "", words: "" };

/** @param {Table} table */
export function choices(table) {
  return h(
    ".panel.stack",
    {},
    seats(table),
    pace(table),
    presets(table),
    likelyLength(table),
    h(
      ".row",
      {},
      button("house-rules", "House rules", () => openHouseRules(table), { icon: "🏠" }),
      button("rule-sheet", "Rule sheet", () => openSheets(table.setup), { icon: "🖨️" }),
    ),
  );
}

/**
 * @param {Table} table
 * @param {{ all?: boolean }} [options] Whether to offer the very slow paces too.
 */
export function pace(table, { all = false } = {}) {
  const { pace_ms } = table.setup;

  const named = Object.entries(catalogue.paces).map(([name, value]) => ({
    value,
    label: [emoji(PACE_ICONS[name]), titled(name)],
  }));
  const slow = SLOW_PACES_MS.filter((ms) => all || ms === pace_ms).map((value) => ({
    value,
    label: [emoji("🐌"), `${seconds(value)} a card`],
  }));

  return choice({
    id: all ? "card-time" : "pace",
    title: all ? "Time for each card" : "Pace",
    disabled: !isHost(table),
    value: pace_ms,
    choose: (pace_ms) => table.send({ type: "configure", pace_ms }),
    options: [...slow.reverse(), ...named],
  });
}

/** @param {Table} table */
function likelyLength(table) {
  const { players, pace_ms, rules, even_up, short_pack } = table.setup;
  const cardMs = pace_ms + Math.max(0, ...players.map((player) => player.handicap_ms));
  askLength({ rules, players: players.length, cardMs, shortPack: short_pack });

  const shorten = () =>
    table.send({ type: "configure", rules: { ...rules, mercy: true, time_limit_s: 300 } });

  const words = h("span", { id: "length" }, length.words);
  const isLong = players.length >= BIG_TABLE && !rules.time_limit_s && isHost(table);
  return h(
    "p.row.length",
    {},
    h("span", {}, emoji("⏳"), " ", words, even_up && " Even it up can make it much longer."),
    isLong && button("shorten", "Add a timer and mercy, so nobody waits long", shorten),
  );
}

/** @param {Outline} game */
async function askLength(game) {
  const question = JSON.stringify(game);
  if (question === length.question) return;

  length.question = question;
  const minutes = await backend.likelyMinutes(game);
  if (question !== length.question) return;

  length.words = `A game takes about ${counted(minutes, "minute")}.`;
  document.getElementById("length")?.replaceChildren(length.words);
}

/** @param {Setup} setup */
async function openSheets(setup) {
  // A window may only be opened during the press, so the sheets must be ready before it.
  const addresses = await Promise.all(SHEETS.map((_, more) => backend.ruleSheet(setup, more + 1)));

  const sheets = addresses.map((href, place) => {
    const words = SHEETS[place];

    return h(
      ".sheet",
      { role: "group", "aria-label": words },
      h("a.button.plain", { href, target: "_blank" }, words),
      h("button.button.primary", { onclick: () => printPage(href) }, "Print"),
    );
  });

  openDialog("Rule sheet", () => [
    h("p", {}, "Print your rules, and play with real cards."),
    sheets,
  ]);
}

/** @param {string} href */
function printPage(href) {
  const page = window.open(href);
  page?.addEventListener("load", () => page.print());
}

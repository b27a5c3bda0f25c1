/** The choices before a deal, on the first screen and in a lobby alike. */

import { ask, catalogue } from "../client/server.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, fill, h } from "../ui/dom.js";
import { counted, isHost, seconds, titled } from "../ui/players.js";
import { openHouseRules, presets } from "./house-rules.js";
import { seats } from "./seats.js";

/** @typedef {import("../client/types.js").Table} Table */

const BIG_TABLE = 5;
const SLOW_PACES_MS = [5000, 10000];
const SHEETS = ["These rules, on one page", "With a page of other ways to play"];

/** @type {Record<string, string>} */
const PACE_ICONS = { gentle: "🐢", steady: "🚶", brisk: "🐇" };

/** It outlives each redrawing, so that the words do not blink while new ones are fetched. */
const length = h("span");
let lengthPath = "";

/** @param {Table} table */
export function setUp(table) {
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
      button("House rules", () => openHouseRules(table), { icon: "🏠" }),
      button("Rule sheet", () => openSheets(table.setup.rules), { icon: "🖨️" }),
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
    title: all ? "Time for each card" : "Pace",
    disabled: !isHost(table),
    value: pace_ms,
    choose: (pace_ms) => table.send("configure", { pace_ms }),
    options: [...slow.reverse(), ...named],
  });
}

/** @param {Table} table */
function likelyLength(table) {
  const { players, pace_ms, rules, even_up, short_pack } = table.setup;
  const cardMs = pace_ms + Math.max(0, ...players.map((player) => player.handicap_ms));
  const pack = short_pack ? "short" : "full";
  const path = `page/minutes/${players.length}/${cardMs}/${pack}?${query(rules)}`;

  if (path !== lengthPath) {
    lengthPath = path;
    ask(path).then(async (response) => {
      const minutes = counted(await response.json(), "minute");
      if (path === lengthPath) fill(length, `A game takes about ${minutes}.`);
    });
  }

  const shorten = () =>
    table.send("configure", { rules: { ...rules, mercy: true, time_limit_s: 300 } });

  const isLong = players.length >= BIG_TABLE && !rules.time_limit_s && isHost(table);
  return h(
    "p.row.length",
    {},
    h("span", {}, emoji("⏳"), " ", length, even_up && " Even it up can make it much longer."),
    isLong && button("Add a timer and mercy, so nobody waits long", shorten),
  );
}

/** @param {import("../client/types.js").Rules} rules */
function openSheets(rules) {
  const sheets = SHEETS.map((words, more) => {
    const href = `page/sheet/${more + 1}?${query(rules)}`;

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

/** @param {import("../client/types.js").Rules} rules */
function query(rules) {
  return new URLSearchParams(Object.entries(rules).map(([name, value]) => [name, String(value)]));
}

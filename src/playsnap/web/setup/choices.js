/** The choices before a deal, on the first screen and in a lobby alike. */

import { backend, catalogue } from "../client/backend.js";
import { isOwner, staying } from "../client/table.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji, h } from "../ui/dom.js";
import { counted, seconds, titled } from "../ui/players.js";
import { openHouseRules, presets, wayToPlay } from "./house-rules.js";
import { smallPicture } from "./pictures.js";
import { printPage } from "./print.js";

/** @import { Table } from "../client/table.js" */
/** @import { Rules, Setup } from "../client/types.js" */

const BIG_TABLE = 5;
const SERIES = 3;
const SLOW_PACES_MS = [5000, 10000];
const SHEETS = ["These rules, on one page", "With a page of other ways to play"];

/** @type {Record<string, string>} */
const PACE_ICONS = { gentle: "🐢", steady: "🚶", brisk: "🐇" };

/** It outlives each redrawing, so that the words do not blink while new ones are asked for. */
const length = { question: "", words: "" };

/** @param {Table} table */
export function rulesButton(table) {
  return smallPicture("rules", "🎲", "Rules and pace", () => openRules(table));
}

/** @param {Table} table */
export function shortGameButton(table) {
  const { short_pack } = table.setup;
  const toggle = () => table.send({ type: "configure", short_pack: !short_pack });

  return smallPicture("short-game", "⏳", "Short game", toggle, {
    "aria-pressed": short_pack,
    disabled: !isOwner(table),
  });
}

/** @param {Table} table */
function openRules(table) {
  openDialog("Rules and pace", (dialog) => [
    presets(table),
    pace(table),
    choice({
      id: "series",
      title: "How many games?",
      disabled: !isOwner(table),
      value: table.setup.first_to ?? 0,
      choose: (first_to) => table.send({ type: "configure", first_to }),
      options: [
        { value: 0, label: [emoji("🔁"), "Keep going"] },
        { value: SERIES, label: [emoji("👑"), "First to three"] },
      ],
    }),
    likelyLength(table),
    h(
      ".row.foot",
      {},
      button("house-rules", "House rules", () => openHouseRules(table), {
        icon: "🏠",
        look: "tool",
      }),
      button("rule-sheet", "Rule sheet", () => openSheets(table.setup), {
        icon: "🖨️",
        look: "tool",
      }),
      button("rules-done", "Ready", () => dialog.close(), { look: "primary" }),
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {{ all?: boolean }} [options] Whether to offer the very slow paces too.
 */
export function pace(table, { all = false } = {}) {
  const { pace_ms, deck } = table.setup;
  const readingMs = catalogue.card_readings * (deck?.reading_ms ?? 0);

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
    hint: readingMs ? `This deck’s cards stay ${seconds(readingMs)} longer, for reading.` : "",
    disabled: !isOwner(table),
    value: pace_ms,
    choose: (pace_ms) => table.send({ type: "configure", pace_ms }),
    options: [...slow.reverse(), ...named],
  });
}

/**
 * The choices that no picture shows, in a few words.
 * @param {Setup} setup
 */
export function summary({ rules, pace_ms, short_pack, first_to }) {
  const pace = Object.keys(catalogue.paces).find((name) => catalogue.paces[name] === pace_ms);

  const parts = [
    wayToPlay(rules),
    pace ? `${pace} pace` : `${seconds(pace_ms)} a card`,
    short_pack && "short pack",
    first_to && `first to ${first_to === SERIES ? "three" : first_to}`,
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** @param {Table} table */
export function likelyLength({ setup }) {
  askLength(setup);

  return h(
    "p.length",
    {},
    `${summary(setup)} `,
    h("span.minutes", {}, length.words),
    setup.even_up && " Even it up can make it much longer.",
  );
}

/** @param {Setup} setup */
async function askLength(setup) {
  const { players, rules, pace_ms, short_pack, deck } = setup;
  const handicaps = players.map((player) => player.handicap_ms);

  const question = JSON.stringify([handicaps, rules, pace_ms, short_pack, deck]);
  if (question === length.question) return;

  length.question = question;
  const minutes = await backend.likelyMinutes(setup);
  if (question !== length.question) return;

  length.words = `About ${counted(minutes, "minute")}.`;
  for (const words of document.querySelectorAll(".minutes")) words.replaceChildren(length.words);
}

/**
 * At a big table the first player is soon out, and has long to wait.
 * @param {Table} table
 * @param {string} place It can show on the screen and in a sheet at once.
 */
export function bigTableAdvice(table, place = "screen") {
  const { rules } = table.setup;
  const isBig = staying(table.setup).length >= BIG_TABLE;
  if (!isBig || rules.time_limit_s || rules.mercy || !isOwner(table)) return false;

  /** @param {Partial<Rules>} rule */
  const add = (rule) => () => table.send({ type: "configure", rules: { ...rules, ...rule } });

  return h(
    ".advice",
    {},
    h("p", {}, "Someone will be out early."),
    h(
      ".row",
      {},
      button(`${place}-timer`, "Stop at 5 min", add({ time_limit_s: 300 }), { look: "tool" }),
      button(`${place}-mercy`, "Let them back in", add({ mercy: true }), { look: "tool" }),
    ),
  );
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

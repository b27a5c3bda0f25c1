/** The ways to play: a row of presets, and each rule by itself. */

import { catalogue } from "../client/backend.js";
import { isOwner } from "../client/table.js";
import { choice, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { emoji } from "../ui/dom.js";
import { avatar } from "../ui/players.js";

/** @import { Table } from "../client/table.js" */
/** @import { Rules } from "../client/types.js" */

/** @typedef {[value: string | number | boolean, name: string, sentence: string]} Wording */

/**
 * The little ones’ rules are not here: they come with the rest of a little one’s game.
 * @type {Record<string, [picture: string, name: string]>}
 */
const PRESETS = {
  classic: ["🃏", "Classic"],
  forfeit: ["🎁", "Forfeit"],
  "single-pile": ["🥞", "One pile"],
  slap: ["✋", "Slap"],
  speed: ["🚀", "Speed"],
  animal: ["🐮", "Animal"],
  quick: ["⏱️", "Quick"],
};

/** @type {Record<keyof Rules, [title: string, ...Wording[]]>} */
const RULES = {
  piles: [
    "Piles",
    ["own", "One each", "Everyone flips onto their own pile."],
    ["shared", "One for all", "Everyone flips onto one pile in the middle."],
  ],
  flips: [
    "Flipping",
    ["in_turn", "In turn", "Players take turns to flip a card."],
    ["together", "All at once", "Everyone flips together, on a count of three."],
  ],
  call: [
    "Calling",
    ["shout", "Snap", "Call “Snap!” when two cards match."],
    ["slap", "Slap", "Slap one of the matching cards."],
    ["animal", "Animals", "When your card matches, name the other player’s animal."],
  ],
  false_snap: [
    "A false snap",
    ["pool", "To the pool", "A false snap sends your pile to the Snap Pool."],
    ["pay_each", "Pay everyone", "A false snap costs a card to every player."],
    ["pay_one", "Pay one", "A false snap costs a card to the player you snapped at."],
    ["none", "No cards", "A false snap costs no cards."],
  ],
  time_limit_s: [
    "Timer",
    [0, "None", "Play until one player has all the cards."],
    ...[1, 3, 5, 10].map(
      (minutes) =>
        /** @type {Wording} */ ([
          minutes * 60,
          `${minutes} min`,
          `Whoever has most cards after ${minutes} min wins.`,
        ]),
    ),
  ],
  mercy: [
    "Mercy",
    [false, "Off", "A player with no cards is out for good."],
    [true, "On", "A player who is out can come back by winning a Snap Pool."],
  ],
  strict: [
    "Strictness",
    [false, "Easy-going", "One call wins any match, and a stray noise or slap costs nothing."],
    [true, "Strict", "A pool needs “Snap Pool!”, and a stray noise or slap counts as “Snap!”."],
  ],
  tie_ms: [
    "Ties",
    [0, "Dead heat", "Only a dead heat is a tie."],
    [10, "Very close", "Calls within a hundredth of a second tie, and make a Snap Pool."],
    [50, "Close", "Calls within a twentieth of a second tie, and make a Snap Pool."],
    [200, "Generous", "Calls within a fifth of a second tie, and make a Snap Pool."],
  ],
  bench_flips: [
    "The bench",
    [0, "Off", "Nobody has to sit out."],
    [3, "3 flips", "After a false snap that costs no cards, you sit out three flips."],
    [6, "6 flips", "After a false snap that costs no cards, you sit out six flips."],
  ],
  stall_flips: [
    "No match for ages",
    [50, "Shuffle soon", "Everyone shuffles after 50 flips with no snap."],
    [100, "Shuffle", "Everyone shuffles after 100 flips with no snap."],
    [0, "Never shuffle", "Nobody ever shuffles, so a game can go round for ever."],
  ],
};

const OPTIONS = /** @type {(keyof Rules)[]} */ (Object.keys(RULES));

/** @param {Table} table */
export function presets(table) {
  const { rules } = table.setup;

  return choice({
    id: "preset",
    title: "Way to play",
    look: "pictures",
    disabled: !isOwner(table),
    hint: describe(rules),
    value: presetOf(rules),
    choose: (name = "") => table.send({ type: "configure", rules: catalogue.presets[name] }),
    options: Object.entries(PRESETS).map(([value, [picture, name]]) => ({
      value,
      label: [emoji(picture), name],
    })),
  });
}

/** @param {Rules} rules */
export function wayToPlay(rules) {
  const preset = presetOf(rules);

  if (preset === "little-ones") return "For a little one";
  return preset ? PRESETS[preset][1] : "House rules";
}

/** @param {Rules} rules */
function presetOf(rules) {
  const { presets } = catalogue;
  return Object.keys(presets).find((name) => !differences(rules, presets[name]).length);
}

/**
 * How to call, and whatever is not as in classic Snap.
 * @param {Rules} rules
 */
export function describe(rules) {
  const options = new Set(differences(rules, catalogue.presets.classic)).add("call");
  return [...options].map((option) => sentence(rules, option)).join(" ");
}

/** @param {Table} table */
export function openHouseRules(table) {
  openDialog("House rules", () => [
    OPTIONS.map((option) => rule(table, option)),
    choice({
      id: "first-dealer",
      title: "First dealer",
      hint: "The player on the dealer’s left flips first, and deals the next game.",
      disabled: !isOwner(table),
      value: table.setup.first_to_deal,
      choose: (first_dealer) => table.send({ type: "configure", first_dealer }),
      options: table.setup.players.map((p) => ({ value: p.id, label: [avatar(p), p.name] })),
    }),
    toggle({
      id: "even-up",
      title: "Even it up",
      hint: "Each snap slows its winner down a little, and the cards wait for the slowest player.",
      disabled: !isOwner(table),
      checked: table.setup.even_up,
      choose: (even_up) => table.send({ type: "configure", even_up }),
    }),
  ]);
}

/**
 * @param {Table} table
 * @param {keyof Rules} option
 */
function rule(table, option) {
  const { rules } = table.setup;
  const [title, ...wordings] = RULES[option];

  /** @param {Wording[0]} value */
  const changed = (value) => {
    // A penalty that cannot go with one pile is left out, for the table to choose its default.
    const isBarred = value === "shared" && rules.false_snap === catalogue.clashes.false_snap;
    return { ...rules, ...(isBarred && { false_snap: undefined }), [option]: value };
  };

  const options = wordings.map(([value, label]) => ({
    value,
    label,
    disabled: clashes(changed(value)),
  }));

  const why = option === "piles" ? "all at once or animals" : "one pile for all";
  const barred = options.find((option) => option.disabled);

  return choice({
    id: option,
    title,
    options,
    hint: sentence(rules, option) + (barred ? ` “${barred.label}” does not go with ${why}.` : ""),
    disabled: !isOwner(table),
    value: rules[option],
    choose: (value) => table.send({ type: "configure", rules: changed(value) }),
  });
}

/** @param {Record<string, unknown>} rules */
function clashes(rules) {
  const pairs = Object.entries(catalogue.clashes);
  return rules.piles === "shared" && pairs.some(([option, value]) => rules[option] === value);
}

/**
 * @param {Rules} rules
 * @param {keyof Rules} option
 */
function sentence(rules, option) {
  const [title, ...wordings] = RULES[option];
  return wordings.find(([value]) => value === rules[option])?.[2] ?? `${title}: ${rules[option]}.`;
}

/**
 * @param {Rules} rules
 * @param {Rules} others
 */
function differences(rules, others) {
  return OPTIONS.filter((option) => rules[option] !== others[option]);
}

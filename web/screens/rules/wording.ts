/** What each rule is called, and the sentence that explains each of its values. */

import { catalogue } from "../../net/backend.ts";
import type { Rules } from "../../net/types.ts";
import { t, tn } from "../../words/words.ts";

export type Rule = Exclude<keyof Rules, "lively">;

type Wording<Value> = [value: Value, name: string, sentence: string];

const TIMERS_S = [60, 180, 300, 600];

/** For each rule, its title and the values that the page offers. */
export function wordings(): { [Name in Rule]: [string, ...Wording<Rules[Name]>[]] } {
  return {
    piles: [
      t("Piles"),
      ["own", t("One each"), t("Everyone flips onto their own pile.")],
      ["shared", t("One for all"), t("Everyone flips onto one pile in the middle.")],
    ],
    flips: [
      t("Flipping"),
      ["in_turn", t("In turn"), t("Players take turns to flip a card.")],
      ["together", t("All at once"), t("Everyone flips together, on a count of three.")],
    ],
    call: [
      t("Calling"),
      ["shout", t("Shout"), t("Call “Snap!” when two cards match.")],
      ["slap", t("Slap"), t("Slap one of the matching cards.")],
      ["animal", t("Animals"), t("When your card matches, name the other player’s animal.")],
    ],
    false_snap: [
      t("A false snap"),
      ["pool", t("To the pool"), t("A false snap sends your pile to the Snap Pool.")],
      ["pay_each", t("Pay everyone"), t("A false snap costs a card to every player.")],
      ["pay_one", t("Pay one"), t("A false snap costs a card to the player you snapped at.")],
      ["none", t("No cards"), t("A false snap costs no cards.")],
    ],
    time_limit_s: [
      t("Timer"),
      [0, t("None"), t("Play until the game is over.")],
      ...TIMERS_S.map(timer),
    ],
    mercy: [
      t("Mercy"),
      [false, t("Off"), t("A player with no cards is out for good.")],
      [true, t("On"), t("A player who is out can come back by winning a Snap Pool.")],
    ],
    strict: [
      t("Strictness"),
      [
        false,
        t("Easy-going"),
        t("One call wins any match, and a stray noise or slap costs nothing."),
      ],
      [
        true,
        t("Strict"),
        t("A pool needs “Snap Pool!”, and a stray noise or slap counts as “Snap!”."),
      ],
    ],
    tie_ms: [
      t("Ties"),
      [0, t("Dead heat"), t("Only a dead heat is a tie.")],
      [10, t("Very close"), t("Calls within a hundredth of a second tie, and make a Snap Pool.")],
      [50, t("Fairly close"), t("Calls within a twentieth of a second tie, and make a Snap Pool.")],
      [200, t("Generous"), t("Calls within a fifth of a second tie, and make a Snap Pool.")],
    ],
    bench_flips: [
      t("The bench"),
      [0, t("Off"), t("Nobody has to sit out.")],
      [3, t("3 flips"), t("After a false snap that costs no cards, you sit out three flips.")],
      [6, t("6 flips"), t("After a false snap that costs no cards, you sit out six flips.")],
    ],
    stall_flips: [
      t("No match for ages"),
      [50, t("Shuffle soon"), t("Everyone shuffles after 50 flips with no snap.")],
      [100, t("Shuffle"), t("Everyone shuffles after 100 flips with no snap.")],
      [0, t("Never shuffle"), t("Nobody ever shuffles, so a game can go round for ever.")],
    ],
  };
}

/** In a lively game nobody is ever out, and no wait is long. */
export function rulesThatApply({ lively }: Rules) {
  const idle: Rule[] = lively ? ["mercy", "stall_flips"] : [];
  return (Object.keys(wordings()) as Rule[]).filter((rule) => !idle.includes(rule));
}

/** A program or a link may have set a value that the page does not offer. */
export function sentenceFor(rules: Rules, rule: Rule) {
  const [title, ...offered] = wordings()[rule];
  const wording = offered.find(([value]) => value === rules[rule]);
  return wording?.[2] ?? t("{rule}: {value}.", { rule: title, value: String(rules[rule]) });
}

/** How to call, and whatever is not as in classic Snap. */
export function describe(rules: Rules) {
  const notable = new Set(differences(rules, catalogue.presets.classic)).add("call");
  return [...notable].map((rule) => sentenceFor(rules, rule)).join(" ");
}

/** The page looks it up, so that a chosen preset shows before Python has answered. */
export function presetOf(rules: Rules) {
  const { presets } = catalogue;
  return Object.keys(presets).find((name) => !differences(rules, presets[name]).length) ?? "";
}

function differences(rules: Rules, others: Rules) {
  return rulesThatApply(rules).filter((rule) => rules[rule] !== others[rule]);
}

function timer(limit_s: number): Wording<number> {
  return [
    limit_s,
    tn("{count} min", "{count} min", limit_s / 60),
    tn(
      "Whoever has most cards after {count} minute wins.",
      "Whoever has most cards after {count} minutes wins.",
      limit_s / 60,
    ),
  ];
}

/** Each rule by itself: first the few that families change, and then the rest, folded away. */

import { arrangement, ask } from "../../state/table.ts";
import { Choice, Folded, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot } from "../../ui/dialog.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { type Rule, rulesThatApply, sentenceFor, wordings } from "./wording.ts";

const OFTEN_CHANGED: Rule[] = ["false_snap", "time_limit_s"];

export function HouseRules() {
  const { rules, even_up, rights } = arrangement.value;
  const rest = rulesThatApply(rules).filter((it) => !OFTEN_CHANGED.includes(it));
  const draw = (rule: Rule) => <HouseRule key={rule} rule={rule} />;

  return (
    <Dialog title={t("House rules")}>
      {OFTEN_CHANGED.map(draw)}
      <Toggle
        title={t("Even it up")}
        hint={t(
          "Each snap slows its winner down a little, and the cards wait for the slowest player.",
        )}
        disabled={!rights.owns}
        checked={even_up}
        choose={(even_up) => ask({ type: "configure", even_up })}
      />
      <Folded title={t("More rules")}>
        {rest.map(draw)}
        <FirstDealer />
      </Folded>
      <Foot />
    </Dialog>
  );
}

function HouseRule({ rule }: { rule: Rule }) {
  const { rules, advice, rights } = arrangement.value;
  const [title, ...offered] = wordings()[rule];
  const barred = advice.barred[rule];

  return (
    <Choice
      title={title}
      hint={`${sentenceFor(rules, rule)} ${barred ? whyBarred(rule) : ""}`}
      disabled={!rights.owns}
      options={offered.map(([value, label]) => ({ value, label, disabled: value === barred }))}
      value={rules[rule]}
      choose={(value) => ask({ type: "configure", rule_changes: { [rule]: value } })}
    />
  );
}

function whyBarred(rule: Rule) {
  return rule === "piles"
    ? t("One pile does not go with flipping all at once, or with animals.")
    : t("The faded choice does not go with one pile.");
}

function FirstDealer() {
  const { players, first_dealer, advice, rights } = arrangement.value;

  return (
    <Choice
      title={t("First dealer")}
      hint={t("The player on the dealer’s left flips first, and deals the next game.")}
      disabled={!rights.owns}
      options={players.map((player) => ({
        value: player.id,
        icon: <Avatar of={player} />,
        label: <Name of={player} />,
      }))}
      value={players.some(({ id }) => id === first_dealer) ? first_dealer : (advice.dealer ?? 0)}
      choose={(first_dealer) => ask({ type: "configure", first_dealer })}
    />
  );
}

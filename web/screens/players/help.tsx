/** Giving a slower player a chance. */

import type { Sit } from "../../net/types.ts";
import { Choice } from "../../ui/controls.tsx";
import { seconds, t } from "../../words/words.ts";

const [LITTLE_MS, LOT_MS] = [500, 1500];
const HANDICAPS_MS = [0, 150, 300, 500, 1000, 1500, 2000, 3000];

/** Only one of the two is asked for, since each would undo the other. */
export type Allowance = Pick<Sit, "help_ms" | "handicap_ms">;

interface Props {
  now: Required<Allowance>;
  asked: Allowance;
  choose: (asked: Allowance) => void;
}

export function HelpChoice({ now, asked, choose }: Props) {
  const levels = [
    { value: 0, icon: "💪", label: t("No help") },
    { value: LITTLE_MS, icon: "🎈", label: t("A little help") },
    { value: LOT_MS, icon: "🚀", label: t("A lot of help") },
  ];

  return (
    <Choice
      title={t("Do they need help?")}
      look="pictures"
      hint={t("With help, they can snap later than the others and still win.")}
      options={levels}
      value={asked.handicap_ms === undefined ? levelOf(asked.help_ms ?? now.help_ms) : -1}
      choose={(help_ms) => choose({ help_ms })}
    />
  );
}

export function ExactHandicap({ now, asked, choose }: Props) {
  return (
    <Choice
      title={t("Handicap")}
      look="fours"
      hint={t("This is added to each of their times, to give slower players a chance.")}
      options={HANDICAPS_MS.map((ms) => ({ value: ms, label: ms ? `+${seconds(ms)}` : t("None") }))}
      value={asked.help_ms === undefined ? (asked.handicap_ms ?? now.handicap_ms) : -1}
      choose={(handicap_ms) => choose({ handicap_ms })}
    />
  );
}

/** For a player's tile. */
export function helpInWords(ms = 0) {
  return ms > 0 && (levelOf(ms) === LOT_MS ? t("a lot of help") : t("a little help"));
}

function levelOf(ms: number) {
  return ms && (ms < (LITTLE_MS + LOT_MS) / 2 ? LITTLE_MS : LOT_MS);
}

/** How the pack is dealt, and so how long a game is. The way to play is another choice. */

import type { Configure, Plan } from "../../net/types.ts";
import { t } from "../../words/words.ts";

export type Game = "lively" | "short" | "classic";

export function games() {
  return {
    lively: {
      icon: "⚡",
      name: t("Lively"),
      caption: t("An arranged pack"),
      hint: t("The pack is arranged so that matches come often, and is played once through."),
    },
    short: {
      icon: "⏳",
      name: t("Short"),
      caption: t("A small pack"),
      hint: t("A true shuffle of six kinds of card, played until someone has them all."),
    },
    classic: {
      icon: "🔀",
      name: t("Classic"),
      caption: t("A true shuffle"),
      hint: t("A true shuffle of the whole pack, played until someone has it all."),
    },
  };
}

export function gameOf({ rules, short_pack }: Pick<Plan, "rules" | "short_pack">): Game {
  if (rules.lively) return "lively";
  return short_pack ? "short" : "classic";
}

export function changeTo(game: Game): Configure {
  const rule_changes = { lively: game === "lively" };
  return { type: "configure", rule_changes, short_pack: game === "short" };
}

/** The ladder's characters: their manners, and choosing one. */

import { catalogue } from "../../net/backend.ts";
import { arrangement } from "../../state/table.ts";
import { Choice } from "../../ui/controls.tsx";
import { Avatar, usualName } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";

/** None, for a person or a bot of a plain level. */
export function characterOf(bot: number) {
  return catalogue.ladder.find((rung) => rung.bot === bot);
}

export function mannerOf(bot: number) {
  const manners: Record<string, string> = {
    snail: t("Takes all the time in the world."),
    sloth: t("Nods off now and then."),
    tortoise: t("Tries hardest when losing."),
    duck: t("Gets excited, and snaps by mistake."),
    hedgehog: t("Curls up for a rest when winning."),
    squirrel: t("Has sudden bursts of speed."),
    parrot: t("Squawks at anything, match or not."),
    cat: t("Gets lazy when winning."),
    wolf: t("Is fiercest when losing."),
    eagle: t("Never tires, and never slips."),
  };
  return manners[characterOf(bot)?.animal ?? ""] ?? "";
}

interface Props {
  title: string;
  /** The one that has this seat now. */
  own: number;
  value: number;
  choose: (bot: number) => void;
}

export function Characters({ own, ...choice }: Props) {
  const free = [own, ...arrangement.value.advice.free_bots];
  const chosen = characterOf(choice.value);

  const options = catalogue.ladder.map((rung) => ({
    value: rung.bot,
    icon: <Avatar of={rung} />,
    label: usualName(rung.animal),
    disabled: !free.includes(rung.bot),
  }));

  const hint = chosen
    ? t("{name}: {manner}", { name: usualName(chosen.animal), manner: mannerOf(chosen.bot) })
    : t("From the slowest to the quickest.");

  return <Choice look="characters" options={options} hint={hint} {...choice} />;
}

/** The choices before a deal, on the first screen and in a lobby alike. */

import { catalogue } from "../../net/backend.ts";
import type { Rules } from "../../net/types.ts";
import { arrangement, ask } from "../../state/table.ts";
import { Button, Choice, type Option } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog } from "../../ui/dialog.tsx";
import { SmallPicture } from "../../ui/pictures.tsx";
import { seconds, t, tn } from "../../words/words.ts";
import { RuleSheet } from "../decks/print.tsx";
import { changeTo, type Game, gameOf, games } from "./games.ts";
import { HouseRules } from "./house-rules.tsx";
import { describe, presetOf } from "./wording.ts";
import "./rules.css";

const SERIES = 3;
const SLOW_PACES_MS = [10_000, 5000];

export function RulesButton() {
  return (
    <SmallPicture picture="🎲" onClick={() => openDialog(<RulesDialog />)}>
      {t("Rules and pace")}
    </SmallPicture>
  );
}

export function GameChoice({ isBrief }: { isBrief?: boolean }) {
  const game = gameOf(arrangement.value);

  return (
    <Choice
      title={t("Game")}
      look="pictures"
      hint={isBrief ? "" : games()[game].hint}
      disabled={!arrangement.value.rights.owns}
      options={Object.entries(games()).map(([value, { icon, name, caption }]) => ({
        value: value as Game,
        icon,
        label: isBrief ? (
          <span>
            {name}
            <small aria-hidden>{caption}</small>
          </span>
        ) : (
          name
        ),
      }))}
      value={game}
      choose={(game) => ask(changeTo(game))}
    />
  );
}

function RulesDialog() {
  const { rules, first_to, rights } = arrangement.value;
  const { lively } = rules;

  return (
    <Dialog title={t("Rules and pace")}>
      <GameChoice />
      <Choice
        title={t("Way to play")}
        look="pictures fives"
        hint={describe(rules)}
        disabled={!rights.owns}
        options={waysToPlay()}
        value={presetOf(rules)}
        choose={(name) => ask({ type: "configure", rules: { ...catalogue.presets[name], lively } })}
      />
      <Pace />
      <Choice
        title={t("How many games?")}
        disabled={!rights.owns}
        options={[
          { value: 0, icon: "🔁", label: t("Keep going") },
          { value: SERIES, icon: "👑", label: t("First to three") },
        ]}
        value={first_to}
        choose={(first_to) => ask({ type: "configure", first_to })}
      />
      <LikelyLength />
      <Foot>
        <Button look="tool" icon="🏠" onClick={() => openDialog(<HouseRules />)}>
          {t("House rules")}
        </Button>
        <Button look="tool" icon="🖨️" onClick={() => openDialog(<RuleSheet />)}>
          {t("Rule sheet")}
        </Button>
      </Foot>
    </Dialog>
  );
}

/** The presets that change what hands do. A forfeit and a timer are among the house rules. */
function waysToPlay(): Option<string>[] {
  return [
    { value: "classic", icon: "👐", label: t("A pile each") },
    { value: "single-pile", icon: "🥞", label: t("One pile") },
    { value: "slap", icon: "✋", label: t("Slap") },
    { value: "speed", icon: "🙌", label: t("All at once") },
    { value: "animal", icon: "🐮", label: t("Animal") },
  ];
}

/** With `all`, it offers the very slow paces too. */
export function Pace({ all }: { all?: boolean }) {
  const { pace_ms, cover, rights } = arrangement.value;
  const { gentle, steady, brisk } = catalogue.paces;
  const readingMs = catalogue.card_readings * (cover?.reading_ms ?? 0);

  const slow = SLOW_PACES_MS.filter((ms) => all || ms === pace_ms).map((value) => ({
    value,
    icon: "🐌",
    label: t("{time} a card", { time: seconds(value, 0) }),
  }));
  const forReading = t("This deck’s cards stay {time} longer, for reading.", {
    time: seconds(readingMs, 1),
  });

  return (
    <Choice
      title={all ? t("Time for each card") : t("Pace")}
      look={slow.length ? "pictures fives" : "pills"}
      hint={readingMs ? forReading : ""}
      disabled={!rights.owns}
      options={[
        ...slow,
        { value: gentle, icon: "🐢", label: t("Gentle") },
        { value: steady, icon: "🚶", label: t("Steady") },
        { value: brisk, icon: "🐇", label: t("Brisk") },
      ]}
      value={pace_ms}
      choose={(pace_ms) => ask({ type: "configure", pace_ms })}
    />
  );
}

/** The choices that neither a picture nor the game's name shows, in a few words. */
export function summary({ rules, pace_ms, first_to } = arrangement.value) {
  const { gentle, steady, brisk } = catalogue.paces;

  const ways: Record<string, string> = {
    classic: "",
    "single-pile": t("One pile."),
    slap: t("Slap the cards."),
    speed: t("All at once."),
    animal: t("Name the animal."),
    "little-ones": t("For a little one."),
  };
  const paces = {
    [gentle]: t("Gentle pace."),
    [steady]: t("Steady pace."),
    [brisk]: t("Brisk pace."),
  };

  const sentences = [
    ways[presetOf(rules)] ?? t("House rules."),
    paces[pace_ms] ?? t("{time} a card.", { time: seconds(pace_ms, 1) }),
    first_to && tn("First to {count} win.", "First to {count} wins.", first_to),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function LikelyLength() {
  const { advice, even_up } = arrangement.value;

  return (
    <p class="length">
      {summary()}{" "}
      {advice.minutes > 0 && (
        <span class="minutes">
          {tn("About {count} minute.", "About {count} minutes.", advice.minutes)}
        </span>
      )}{" "}
      {even_up && t("Even it up can make it much longer.")}
    </p>
  );
}

/** At a big table the first player is soon out, and has long to wait. */
export function BigTableAdvice() {
  const { advice, rights } = arrangement.value;
  if (!advice.is_someone_soon_out || !rights.owns) return null;

  const add = (rule_changes: Partial<Rules>) => () => ask({ type: "configure", rule_changes });

  return (
    <div class="advice">
      <p>{t("Someone will be out early.")}</p>
      <div class="row">
        <Button look="tool" onClick={add({ time_limit_s: 300 })}>
          {t("Stop at 5 min")}
        </Button>
        <Button look="tool" onClick={add({ mercy: true })}>
          {t("Let them back in")}
        </Button>
      </div>
    </div>
  );
}

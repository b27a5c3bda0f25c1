/** After a game alone or on the journey: what it earned, and what comes next. */

import type { Outing, Player, Score } from "../../net/types.ts";
import { goToMap } from "../../state/navigation.ts";
import { setOut } from "../../state/outings.ts";
import { chooseBack, personOf } from "../../state/people.ts";
import { choose, progressOf } from "../../state/store.ts";
import { useAnswer } from "../../ui/answer.ts";
import { CharacterBack, Star } from "../../ui/cast/prizes.tsx";
import { Button, Toggle } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Avatar, usualName } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { Finale } from "../journey/finale.tsx";
import { animalAt } from "../journey/stars.tsx";
import { Twist } from "../journey/twist.tsx";
import { BigButton } from "./big-button.tsx";
import { onwards, starsEarned } from "./ending.ts";
import "./outing.css";

export function Earned({ outing, score }: { outing: Outing; score: Score }) {
  if (outing.kind === "journey") {
    return outing.bot in score.stars ? <StarsEarned score={score} bot={outing.bot} /> : null;
  }

  const shown = outing.kind === "take_time" ? score.matches : score.snaps;
  const places = [...Array(shown).keys()];

  return (
    <div class="found" aria-hidden>
      {places.map((place) => (
        <Star key={place} earned={place < score.known} />
      ))}
    </div>
  );
}

function StarsEarned({ score, bot }: { score: Score; bot: number }) {
  return (
    <ul class="earned">
      {starsEarned(score, bot).map(({ icon, words, isEarned }, place) => (
        <li key={icon} style={{ "--place": place }}>
          <span role="img" aria-label={isEarned ? t("A star") : t("No star")}>
            <Star earned={isEarned} />
          </span>
          <span>
            <Icon of={icon} /> {words}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Prize({ outing, player }: { outing: Outing; player: Player }) {
  const [animal, person] = [animalAt({ outing }), personOf(player)];
  if (!person) return null;

  return (
    <div class="panel prize">
      <CharacterBack animal={animal} />
      <Toggle
        title={t("{name}’s cards are yours!", { name: usualName(animal) })}
        hint={t("Play with them.")}
        checked={person.back === animal}
        choose={(isWanted) => chooseBack(person.id, isWanted ? animal : "")}
      />
    </div>
  );
}

/** The game must be on the shelf, for the map to have it. */
export function Onwards({
  outing,
  player,
  score,
}: {
  outing: Outing;
  player: Player;
  score: Score;
}) {
  const { answer: map, error } = useAnswer("map", { person: progressOf(player.person) });
  if (!map) return error ? <p role="alert">{error}</p> : <BigButton />;

  const next = onwards(map, outing.bot, score);

  if (next === "party") {
    const celebrate = () => {
      toMapOf(player);
      openDialog(<Finale map={map} player={player} />);
    };
    return (
      <BigButton icon="🏆" onClick={celebrate}>
        {t("The party")}
      </BigButton>
    );
  }

  if (next.outing.bot === outing.bot) {
    return <BigButton onClick={() => setOut(next.outing)}>{t("Play again")}</BigButton>;
  }

  const animal = animalAt(next);

  return (
    <BigButton onClick={() => openDialog(<Twist place={next} player={player} />)}>
      <span aria-hidden>{t("Next")}</span>
      <span class="unseen">{t("Next: {name}", { name: usualName(animal) })}</span>
      <Avatar of={{ animal }} />
    </BigButton>
  );
}

export function MapButton({ player }: { player: Player }) {
  return (
    <Button icon="🗺️" onClick={() => toMapOf(player)}>
      {t("Map")}
    </Button>
  );
}

function toMapOf({ person }: Player) {
  choose({ soloist: person });
  goToMap();
}

/** One person's journey: a path on a map, from one character to the next. */

import { catalogue } from "../../net/backend.ts";
import type { Map as Atlas, Place, Player } from "../../net/types.ts";
import { goTo } from "../../state/navigation.ts";
import { everyoneHere, soloist } from "../../state/outings.ts";
import { progressOf } from "../../state/store.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Creature } from "../../ui/cast/creature.tsx";
import { Star } from "../../ui/cast/prizes.tsx";
import { Button, RoundButton } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog } from "../../ui/dialog.tsx";
import { display } from "../../ui/display.ts";
import { Icon, Typed } from "../../ui/icon.tsx";
import { Avatar, personsName, usualName } from "../../ui/players.tsx";
import { Scene, sceneOf } from "../../ui/scenes/scene.tsx";
import { t, tn } from "../../words/words.ts";
import { Finale } from "./finale.tsx";
import { pathThrough, type Spot, STOPS_IN_STRETCH, spotsFor, stretchAt } from "./path.ts";
import { Soloists } from "./soloists.tsx";
import { animalAt, Stars, starsIn } from "./stars.tsx";
import { Twist } from "./twist.tsx";
import "./journey.css";

const STRETCHES = 6; // five scenes, and the goal

export function Journey() {
  const player = soloist();
  const { answer, error } = useAnswer("map", { person: progressOf(player.person) });
  const map = answer?.places[0].outing.person === player.person ? answer : undefined;
  const stars = map ? starsIn(map) : 0;

  const columns = display.value.upright ? 2 : 3;
  const firsts = catalogue.ladder.filter((_, stop) => stop % STOPS_IN_STRETCH === 0);

  return (
    <div class="journey-screen">
      <header>
        <RoundButton icon="🏠" words={t("First screen")} onClick={() => goTo()} />
        <h1>
          <Button icon={<Avatar of={player} />} onClick={() => openDialog(<Whose />)}>
            <bdi>
              <Typed text={t("{name}’s journey", { name: personsName(player) })} />
            </bdi>
          </Button>
        </h1>
        <b role="img" aria-label={tn("{count} star", "{count} stars", stars)}>
          <Star earned /> {stars}
        </b>
      </header>
      <div class="map" style={{ "--columns": columns, "--rows": STRETCHES / columns }}>
        {[...firsts, undefined].map((rung, index) => {
          const { x, y } = stretchAt(index, columns);

          return (
            <div key={rung?.bot} class="stretch" style={{ gridArea: `${y + 1} / ${x + 1}` }}>
              {rung && <Scene name={sceneOf(rung.animal)} />}
            </div>
          );
        })}
        {map && <Trail map={map} player={player} columns={columns} />}
        {error && (
          <p class="advice" role="alert">
            {error}
          </p>
        )}
      </div>
    </div>
  );
}

function Trail({ map, player, columns }: { map: Atlas; player: Player; columns: number }) {
  const spots = spotsFor(map.places.length, columns);
  const next = map.places.findIndex(({ outing }) => outing.bot === map.next_bot);
  const reached = next < 0 ? map.places.length : next;
  const at = ({ x, y }: Spot) => ({ "--x": x, "--y": y });

  return (
    <>
      <svg
        class="trail"
        viewBox={`0 0 ${columns} ${STRETCHES / columns}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path class="verge" d={pathThrough(spots)} />
        <path class="road" d={pathThrough(spots)} />
        <path class="steps-taken" d={pathThrough(spots.slice(0, reached + 1))} />
      </svg>
      <ol>
        {map.places.map((place, stop) => (
          <li key={place.outing.bot} style={at(spots[stop])}>
            <Stop place={place} player={player} isNext={stop === next} />
          </li>
        ))}
        <li style={at(spots[map.places.length])}>
          <button
            type="button"
            class={next < 0 ? "stop goal beckons" : "stop goal"}
            disabled={next >= 0}
            onClick={() => openDialog(<Finale map={map} player={player} />)}
          >
            <span class="figure">
              <Icon of="🏆" />
              {next < 0 && <Avatar of={player} />}
            </span>
            <span class="label">{t("The party")}</span>
          </button>
        </li>
      </ol>
    </>
  );
}

function Stop({ place, player, isNext }: { place: Place; player: Player; isNext: boolean }) {
  const { is_open, stars } = place;
  const animal = animalAt(place);
  const name = usualName(animal);

  const passed = tn("{name}, {count} star", "{name}, {count} stars", stars, { name });
  const waiting = is_open ? t("Play {name}", { name }) : t("{name}, not yet", { name });

  return (
    <button
      type="button"
      class={isNext ? "stop beckons" : "stop"}
      data-animal={animal}
      aria-label={stars ? passed : waiting}
      aria-current={isNext ? "step" : undefined}
      disabled={!is_open}
      onClick={() => openDialog(<Twist place={place} player={player} />)}
    >
      <span class="figure">
        <Creature animal={animal} mood={is_open ? "waiting" : undefined} />
        {isNext && <Avatar of={player} />}
        {!is_open && <Icon of="🔒" />}
      </span>
      <span class="label">{name}</span>
      {is_open && <Stars count={stars} />}
    </button>
  );
}

function Whose() {
  return (
    <Dialog title={t("Whose journey?")}>
      <Soloists
        title={t("Everyone has their own.")}
        hint={t("To add someone, tap the players on the first screen.")}
        people={everyoneHere()}
      />
      <Foot />
    </Dialog>
  );
}

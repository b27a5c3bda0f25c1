/** The end of the journey: every character comes to cheer. */

import { useEffect } from "preact/hooks";
import type { Map as Atlas, Player } from "../../net/types.ts";
import { Creature } from "../../ui/cast/creature.tsx";
import { Star } from "../../ui/cast/prizes.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, Typed } from "../../ui/icon.tsx";
import { personsName } from "../../ui/players.tsx";
import { Scene, sceneOf } from "../../ui/scenes/scene.tsx";
import { play } from "../../ui/sound.ts";
import { narrate } from "../../ui/speech.ts";
import { t, tn } from "../../words/words.ts";
import { Confetti } from "../results/podium.tsx";
import { animalAt, STARS, starsIn } from "./stars.tsx";
import "./finale.css";

export function Finale({ map, player }: { map: Atlas; player: Player }) {
  const animals = map.places.map(animalAt);
  const [stars, most] = [starsIn(map), STARS.length * animals.length];
  const line = t("Hooray for {name}, the Snap champion!", { name: personsName(player) });

  useEffect(() => {
    play("win");
    return narrate(line);
  }, [line]);

  return (
    <Dialog title={t("The party")} wide>
      <div class="party" aria-hidden>
        <Scene name={sceneOf(animals[0])} />
        {animals.map((animal, place) => (
          <i key={animal} style={{ "--place": place / (animals.length - 1) }}>
            <Creature animal={animal} mood="cheering" whole />
          </i>
        ))}
        <div class="crowned">
          <Icon of="👑" />
          <Creature animal={player.animal} mood="cheering" whole />
        </div>
      </div>
      <div class="toast">
        <h3>
          <Typed text={line} />
        </h3>
        <p>
          <Star earned /> {tn("{count} star of {most}", "{count} stars of {most}", stars, { most })}
        </p>
      </div>
      <Confetti />
    </Dialog>
  );
}

/** Before a game on the journey: the character, and its way to play in two pictures. */

import type { ComponentChild, ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Place, Player } from "../../net/types.ts";
import { isStarting } from "../../state/navigation.ts";
import { setOut } from "../../state/outings.ts";
import { Back } from "../../ui/cards.tsx";
import { Creature } from "../../ui/cast/creature.tsx";
import { Paw } from "../../ui/cast/paw.tsx";
import { Burst } from "../../ui/cast/prizes.tsx";
import { Button, RoundButton } from "../../ui/controls.tsx";
import { Dialog, Foot, useClose } from "../../ui/dialog.tsx";
import { widthOf } from "../../ui/faces.tsx";
import { Icon, PlayMark } from "../../ui/icon.tsx";
import { Avatar, usualName } from "../../ui/players.tsx";
import { Scene, sceneOf } from "../../ui/scenes/scene.tsx";
import { hasVoice, narrate } from "../../ui/speech.ts";
import { t } from "../../words/words.ts";
import { mannerOf } from "../players/characters.tsx";
import { examples } from "../rules/examples.tsx";
import { animalAt } from "./stars.tsx";
import "./twist.css";

/** A longer shout is drawn smaller. */
const SHOUT_EMS = 3.3;

export function Twist({ place, player }: { place: Place; player: Player }) {
  const [animal, close] = [animalAt(place), useClose()];
  const [line, before, after] = twists(player, animal)[place.way];

  useEffect(() => narrate(line), [line]);

  function go() {
    setOut(place.outing);
    // A new table closes it by itself, once it is made.
    if (!isStarting.value) close();
  }

  return (
    <Dialog title={usualName(animal)} wide>
      <div class="twist" data-scene={sceneOf(animal)}>
        <div class="rival">
          <Scene name={sceneOf(animal)} />
          <p>{mannerOf(place.outing.bot)}</p>
          <Creature animal={animal} mood="waiting" whole />
        </div>
        <div class="strip" aria-hidden>
          <div>{before}</div>
          <Arrow />
          <div>{after}</div>
        </div>
        <div class="line">
          <p>{line}</p>
          {hasVoice() && (
            <RoundButton icon="🔊" words={t("Say it again")} onClick={() => narrate(line)} />
          )}
        </div>
      </div>
      <Foot done={false}>
        <Button look="primary huge" icon={<PlayMark />} autofocus onClick={go}>
          {isStarting.value ? t("Wait…") : t("Play")}
        </Button>
      </Foot>
    </Dialog>
  );
}

/** For each way to play: its line, what a child will see, and what comes of it. */
function twists(
  player: Player,
  animal: string,
): Record<Place["way"], [string, ...ComponentChild[]]> {
  const [one, twin, other] = examples();
  const [mine, theirs] = [player, { animal }].map((of) => <Avatar of={of} />);
  const press = (what: ComponentChild) => <Pressed animal={player.animal}>{what}</Pressed>;

  const pair = (second: ComponentChild, first: ComponentChild = one) => (
    <>
      <Pile whose={mine}>{first}</Pile>
      <Pile whose={theirs}>{second}</Pile>
    </>
  );
  const stacked = (top: ComponentChild) => (
    <div class="stacked">
      {one}
      {top}
    </div>
  );

  const shout = t("SNAP!");
  const burst = (
    <Burst style={{ "--scale": Math.min(1, SHOUT_EMS / widthOf(shout)) }}>{shout}</Burst>
  );
  const snap = press(burst);
  const slap = pair(twin, press(one));
  const counting = (
    <>
      <Mark>{t("1, 2, 3")}</Mark>
      <Back />
      <Back />
    </>
  );
  const mistake = (
    <>
      {one}
      {other}
      <Mark>
        {burst}
        <Icon of="❌" />
      </Mark>
    </>
  );

  return {
    one_pile: [t("The same as the last card? Snap!"), stacked(twin), snap],
    own_piles: [t("A pile each. Two the same? Snap!"), pair(twin), snap],
    slap: [t("Two the same? Slap one of them!"), pair(twin), slap],
    pool: [
      t("Snap by mistake, and your pile falls in the pool."),
      mistake,
      <div class="pond">{one}</div>,
    ],
    forfeit: [
      t("Snap by mistake, and you give a card away."),
      mistake,
      <>
        <Back />
        <Creature animal={animal} mood="cheering" />
      </>,
    ],
    speed: [t("One, two, three: both cards turn at once!"), counting, pair(twin)],
    animals: [
      t("Two the same? Press my face!"),
      pair(twin),
      press(<div class="large">{theirs}</div>),
    ],
    slap_one_pile: [
      t("The same as the last card? Slap the pile!"),
      stacked(twin),
      stacked(press(twin)),
    ],
    speed_slap: [t("Both cards turn at once. Slap a match!"), counting, slap],
    classic: [
      t("A true shuffle. Win every card!"),
      pair(twin),
      <>
        <div class="stacked">
          <Back />
          <Back />
          <Back />
        </div>
        <Mark>
          {mine} <Icon of="👑" />
        </Mark>
      </>,
    ],
  };
}

function Pile({ whose, children }: { whose: ComponentChild; children: ComponentChildren }) {
  return (
    <div class="own-pile">
      {whose}
      {children}
    </div>
  );
}

function Mark({ children }: { children: ComponentChildren }) {
  return (
    <div class="mark">
      <b>{children}</b>
    </div>
  );
}

function Pressed({ animal, children }: { animal: string; children: ComponentChildren }) {
  return (
    <div class="pressed-on">
      {children}
      <Paw animal={animal} />
    </div>
  );
}

function Arrow() {
  return (
    <svg class="arrow" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 9h10V3l10 9-10 9v-6H2z" />
    </svg>
  );
}

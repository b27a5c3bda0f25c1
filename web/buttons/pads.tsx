/** Each person's buttons, at their own edge of the screen. */

import { useSignalEffect } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Player, Setup } from "../net/types.ts";
import { dealtIn, seatsHere } from "../state/seats.ts";
import { settings } from "../state/store.ts";
import { table } from "../state/table.ts";
import { Back } from "../ui/cards.tsx";
import { display } from "../ui/display.ts";
import { Card, widthOf } from "../ui/faces.tsx";
import { Icon, PlayMark } from "../ui/icon.tsx";
import { Avatar, personsName, usualName } from "../ui/players.tsx";
import { t } from "../words/words.ts";
import { Hand } from "./hand.tsx";
import { hasController } from "./own-controllers.ts";
import { keyOf } from "./own-keys.ts";
import type { Action, Presses } from "./presses.ts";
import { edgesFor, MOST_AT_EDGES, sitAround } from "./sides.ts";
import { timeOf } from "./stopwatch.ts";
import "./pads.css";

/** On a phone, this many animals' buttons fill one row of an edge, or two rows of half an edge. */
const ANIMALS_IN_A_ROW = 4;

interface PadProps {
  presses: Presses;
  setup: Setup;
  seat: number;
  /** At this device. */
  people: number;
}

export function Pads({ presses }: { presses: Presses }) {
  if (!table.value) return null;

  const { setup } = table.value;
  const here = seatsHere(table.value);
  const people = here.length;
  const way = sitAround(here, display.value) ? "around" : "upright";
  const edges = Object.entries(edgesFor(here, display.value)).filter(([, seats]) => seats.length);
  const animals = wayToCall(setup, people) === "animal" ? setup.dealt : 0;

  return (
    <div class="edges" data-repeats>
      {edges.map(([side, seats]) => (
        <div
          key={side}
          class={`edge ${side} ${way} ${animals * seats.length > ANIMALS_IN_A_ROW ? "two-rows" : ""}`}
          data-pads={seats.length}
          data-people={people}
        >
          <div class="facing">
            {seats.map((seat) => {
              const props = { presses, setup, seat, people };
              return (
                <Pad key={seat} {...props}>
                  <Flip {...props} />
                  <Calls {...props} />
                </Pad>
              );
            })}
          </div>
        </div>
      ))}
    </div>
  );
}

/** With one switch, one key each or no room for more buttons, the table aims each call. */
function wayToCall({ rules, dealt }: Setup, people: number) {
  const sharesKeys = people > 1 && !display.value.touch;
  const isFull =
    people > MOST_AT_EDGES || (isTight(rules.call, people) && dealt > ANIMALS_IN_A_ROW);

  return settings.value.oneSwitch || sharesKeys || isFull ? "unaimed" : rules.call;
}

/** Whether two people's animals must share one edge of a phone. */
function isTight(call: string, people: number) {
  return call === "animal" && people > 2 && display.value.small;
}

/** It follows every card, so its buttons are given to it, and are not drawn again. */
function Pad({ presses, setup, seat, children }: PadProps & { children: ComponentChildren }) {
  const element = useRef<HTMLFieldSetElement>(null);
  const { turn, roll, bench, out } = presses.shown.value;
  const player = setup.players[seat];

  useSignalEffect(() => {
    const deed = presses.deed.value;
    const isMine = deed?.is === "call" && deed.seat === seat;
    if (isMine && !display.peek().still) element.current?.animate({ scale: [0.94, 1] }, 160);
  });

  return (
    <fieldset
      ref={element}
      class="pad"
      aria-label={t("{name}’s buttons", { name: personsName(player) })}
      data-seat={seat}
      data-animal={player.animal}
      data-turn={(turn === seat && !roll) || undefined}
      data-resting={bench[seat] > 0 || out.includes(seat) || undefined}
    >
      {children}
    </fieldset>
  );
}

/** Where there is no room for it, Enter flips, and so does the stock. */
function Flip({ presses, setup, seat, people }: PadProps) {
  const isAutomatic = setup.players[seat].auto_flip || settings.value.oneSwitch;
  const hasRoom = people <= MOST_AT_EDGES && !isTight(wayToCall(setup, people), people);
  if (isAutomatic || setup.rules.flips !== "in_turn" || !hasRoom) return null;

  if (setup.dealt === 1) {
    return (
      <Press class="onward" pad={{ presses, seat }} does="flip">
        <PlayMark />
        <Word>{t("Next")}</Word>
        <Key name={t("Enter")} />
      </Press>
    );
  }

  return (
    <Press class="flip" pad={{ presses, seat }} does="flip">
      <Back />
      <Word>{t("Flip")}</Word>
      {people <= 2 && <Key name={t("Enter")} />}
    </Press>
  );
}

function Calls(props: PadProps) {
  const { setup, seat, people } = props;
  const player = setup.players[seat];
  const way = wayToCall(setup, people);

  const pool = (
    <Press class="call pool" pad={props} does={{ say: "pool" }}>
      <Word>{t("Snap Pool!")}</Word>
      <Key name="0" />
    </Press>
  );

  if (way === "slap") {
    return people > 1 ? (
      <>
        <Owner player={player} />
        <CopyOfPiles {...props} />
      </>
    ) : (
      <p class="slap-hint">
        <Avatar of={player} />
        {t("Slap a matching card!")}
        <Icon of="✋" />
      </p>
    );
  }

  if (way === "animal") {
    const buttons = dealtIn(setup).map((other, animal) => (
      <Press
        key={other.id}
        class="call animal"
        data-animal={other.animal}
        pad={props}
        does={{ animal }}
      >
        <Avatar of={other} />
        <Word>{t("{animal}!", { animal: usualName(other.animal) })}</Word>
        <Key name={String(animal + 1)} />
      </Press>
    ));

    return (
      <>
        {people > 1 && <Owner player={player} />}
        <div class="animal-calls">
          {buttons.filter((_, animal) => animal !== seat)}
          {pool}
        </div>
      </>
    );
  }

  return (
    <>
      <Press class="call snap" pad={props} does={way === "shout" ? { say: "snap" } : {}}>
        <Avatar of={player} />
        <Word>{t("Snap!")}</Word>
        {hasController(player) ? (
          <Icon of="🎮" />
        ) : (
          <Key name={people > 1 ? keyOf(player) : t("Space")} />
        )}
      </Press>
      {way === "shout" && setup.rules.strict && pool}
    </>
  );
}

/** Several people cannot slap one screen and be told apart, so each slaps a copy. */
function CopyOfPiles({ presses, setup, seat }: PadProps) {
  const { face_up, shared, pools } = presses.faces.value;
  const tops = [...(setup.rules.piles === "own" ? face_up : [shared]), ...pools];

  return (
    <div class="copy" style={{ "--piles": tops.length }}>
      {tops.map((top, pile) =>
        top ? (
          <Press key={pile} class="call slap" pad={{ presses, seat }} does={{ slap: top[0] }}>
            <Card card={top[0]} pack={setup} />
          </Press>
        ) : (
          <div key={pile} class="slap" />
        ),
      )}
    </div>
  );
}

function Owner({ player }: { player: Player }) {
  return (
    <div class="owner">
      <Avatar of={player} />
    </div>
  );
}

interface PressProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  pad: Pick<PadProps, "presses" | "seat">;
  does: Action;
}

/** A button that acts as a finger lands, each finger by itself, and not when it lifts. */
function Press({ pad: { presses, seat }, does, children, ...rest }: PressProps) {
  const act = (event: Event) =>
    does === "flip" ? presses.flip(seat) : presses.call(seat, timeOf(event), does);

  return (
    <button
      type="button"
      onPointerDown={act}
      // A keyboard or a screen reader clicks with no pointer.
      onClick={(event) => event.detail || act(event)}
      {...rest}
    >
      {children}
      <Hand presses={presses} seat={seat} does={does} />
    </button>
  );
}

/** Its type is never too large for its longest word to fit the button. */
function Word({ children }: { children: string }) {
  const ems = Math.max(...children.split(" ").map(widthOf));
  return <b style={{ "--ems": ems }}>{children}</b>;
}

function Key({ name }: { name: string }) {
  return <kbd aria-hidden>{name}</kbd>;
}

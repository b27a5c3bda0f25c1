/** One game on this device: the board, the bar above it, and the buttons around it. */

import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listenForKeys } from "../../buttons/keys.ts";
import { listenForControllers } from "../../buttons/own-controllers.ts";
import { Pads } from "../../buttons/pads.tsx";
import { listenForVoice } from "../../buttons/voice.ts";
import type { View } from "../../net/types.ts";
import { Board } from "../../stage/board.tsx";
import { Stage } from "../../stage/stage.ts";
import { isRunning, playersAt } from "../../state/seats.ts";
import { ask, connection, type Table, table, view } from "../../state/table.ts";
import { visitTo } from "../../state/visits.ts";
import { showing } from "../../ui/dialog.tsx";
import { stayAwake } from "../../ui/wake-lock.ts";
import { t } from "../../words/words.ts";
import { HoldUp, OwnStanding } from "../lobby/standing.tsx";
import { Bar } from "./bar.tsx";
import { Menu } from "./menu.tsx";
import { Tally } from "./tally.tsx";
import "./game.css";

export function Game() {
  const [stage] = useState(() => new Stage(table.peek() as Table, view.peek() as View));
  const element = useRef<HTMLDivElement>(null);
  const paused = useComputed(() => stage.shown.value.paused);
  const wantsMenu = useSignal(false);

  /** For the host, the menu opens when the table says that it has paused. */
  const pause = () => {
    const canPause = table.value?.standing.rights.hosts && connection.value.is === "in";

    if (canPause && isRunning(stage.shown.value)) ask({ type: "host", do: "pause" });
    else wantsMenu.value = true;
  };

  useLayoutEffect(() => stage.start(), []);
  useLayoutEffect(() => listenForKeys(stage.presses, pause), []);
  useLayoutEffect(() => listenForControllers(stage.presses, pause), []);
  useLayoutEffect(() => listenForVoice(stage.presses), []);
  useLayoutEffect(stayAwake, []);

  // A dialog gives the focus back to the button that opened it, where Enter would not flip.
  const isCovered = showing.value.length > 0;
  useLayoutEffect(() => element.current?.focus(), [isCovered]);

  const at = table.value;
  if (!at) return null;

  // A television shows nothing but the game. One that had no choice is first told why.
  const hasSeat = playersAt(at.setup, at.device).length > 0;
  const isTelevision = !hasSeat && visitTo(at.code)?.isWatching;
  const isLeftOut = !hasSeat && at.standing.rights.no_seat;
  const looks = ["game", paused.value && "paused", connection.value.is !== "in" && "cut-off"];

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only stops selecting and menus */}
      <div
        ref={element}
        class={looks.filter(Boolean).join(" ")}
        dir="ltr"
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <h1 class="unseen">{t("Snap")}</h1>
        <div class="felt">
          <Bar stage={stage} table={at} onMenu={pause} />
          <Tally stage={stage} table={at} />
          <Board stage={stage} table={at} />
          <div class="standings">
            <div class={isLeftOut ? "passing" : undefined}>{!isTelevision && <OwnStanding />}</div>
            <HoldUp />
          </div>
        </div>
        <Pads presses={stage.presses} />
        <Announcer stage={stage} />
      </div>
      <Menu stage={stage} table={at} isWanted={wantsMenu} />
    </>
  );
}

function Announcer({ stage }: { stage: Stage }) {
  return (
    <p class="unseen" role="log">
      {stage.phrases.value.map(({ key, words, language }) => (
        <span key={key} lang={language || undefined}>
          {words}{" "}
        </span>
      ))}
    </p>
  );
}

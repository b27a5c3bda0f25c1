/** How a game is going: how far through the pack it is, and for someone alone, their snaps. */

import { useEffect, useState } from "preact/hooks";
import { Proof } from "../../stage/proof.tsx";
import type { Stage } from "../../stage/stage.ts";
import { isRunning } from "../../state/seats.ts";
import type { Table } from "../../state/table.ts";
import { Star } from "../../ui/cast/prizes.tsx";
import { Icon } from "../../ui/icon.tsx";
import { t, tn } from "../../words/words.ts";
import "./tally.css";

const TICK_MS = 250;
const HURRY_S = 10;

export function Tally({ stage, table: { setup, standing } }: { stage: Stage; table: Table }) {
  const { stocks, snaps = 0 } = stage.shown.value;
  const { cards = 0, rules, dealt } = setup;
  const played = cards - stocks.reduce((sum, count) => sum + count, 0);
  const isTimed = standing.kind === "beat_clock";
  const slip = stage.slip.value;

  return (
    <div class="tally">
      {rules.lively && !isTimed && (
        <div
          class="way"
          role="progressbar"
          aria-label={t("Cards played")}
          aria-valuenow={played}
          aria-valuemax={cards}
          style={{ "--done": played / cards }}
        >
          <span />
          <Icon of="🏁" />
        </div>
      )}
      {dealt === 1 && (
        <div class="own-score">
          {isTimed && <Clock stage={stage} limit={rules.time_limit_s} />}
          {slip && (
            <p class="slip" role="status">
              <Proof cards={slip} pack={setup} />
              {slip[0][0] === slip[1][0] ? t("Those two matched!") : t("Not the same. Keep going!")}
            </p>
          )}
          <p class="snaps" role="img" aria-label={tn("{count} snap", "{count} snaps", snaps)}>
            <Star earned />
            {snaps}
          </p>
        </div>
      )}
    </div>
  );
}

export function Clock({ stage, limit }: { stage: Stage; limit: number }) {
  const secondsLeft = () => {
    const view = stage.shown.peek();
    const playedMs = isRunning(view) ? performance.now() - stage.dealtAt : view.clock_ms;
    return Math.max(0, Math.ceil(limit - playedMs / 1000));
  };
  const [left, setLeft] = useState(secondsLeft);

  useEffect(() => {
    const ticking = setInterval(() => setLeft(secondsLeft()), TICK_MS);
    return () => clearInterval(ticking);
  }, [limit]);

  return (
    <p class={left <= HURRY_S ? "clock hurry" : "clock"} role="timer">
      <Icon of="⏱️" />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </p>
  );
}

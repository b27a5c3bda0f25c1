/** How everyone did, for those who ask: the figures, the chart and the record. */

import { backend } from "../../net/backend.ts";
import type { Player, Score } from "../../net/types.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Typed } from "../../ui/icon.tsx";
import { Avatar, nameOf } from "../../ui/players.tsx";
import { seconds, t } from "../../words/words.ts";
import { Chart } from "./chart.tsx";
import "./figures.css";

interface Game {
  players: Player[];
  scores: Score[];
}

export function Figures({ code, onClose, ...game }: Game & { code: string; onClose: () => void }) {
  const today = new Date().toISOString().slice(0, 10);
  const save = async () => download(`snap-${today}.json`, await backend.record(code));

  return (
    <Dialog title={howTheyDid(game.players)} onClose={onClose}>
      <Scoreboard {...game} />
      {game.players.some((player) => player.handicap_ms) && (
        <p class="hint">{t("These times are without handicaps.")}</p>
      )}
      <h3>{t("Cards held")}</h3>
      <Chart {...game} />
      <Button look="quiet" onClick={save}>
        {t("Download the record")}
      </Button>
    </Dialog>
  );
}

export function howTheyDid(players: Player[]) {
  return players.length > 1 ? t("How everyone did") : t("How you did");
}

/** A name has a row to itself, so that a phone has room for the longest. */
function Scoreboard({ players, scores }: Game) {
  const cards = scores.map(({ held }) => held.at(-1) ?? 0);
  const places = [...scores.keys()].sort((one, other) => cards[other] - cards[one]);
  const time = (ms: number | null) => (ms === null ? "–" : seconds(ms));

  const columns: [string, (score: Score) => string | number][] = [
    [t("Snaps"), (score) => score.snaps],
    [t("In a row"), (score) => score.streak],
    [t("False snaps"), (score) => score.false_snaps],
    [t("Best time"), (score) => time(score.best_ms)],
    [t("Typical time"), (score) => time(score.typical_ms)],
  ];

  return (
    <table class="figures">
      <thead>
        <tr>
          {columns.map(([name]) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      {places.map((seat) => (
        <tbody key={seat}>
          <tr>
            <th scope="rowgroup" colSpan={columns.length}>
              <div class="whose">
                <Avatar of={players[seat]} />
                <bdi>
                  <Typed text={nameOf(players[seat])} />
                </bdi>
                {scores[seat].matches > 0 && <span class="hint">{spotted(scores[seat])}</span>}
              </div>
            </th>
          </tr>
          <tr>
            {columns.map(([name, figure]) => (
              <td key={name}>{figure(scores[seat])}</td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

/** A right call counts, even if it came second. */
function spotted({ known, matches }: Score) {
  return t("Spotted {found} of {matches}", { found: Math.min(known, matches), matches });
}

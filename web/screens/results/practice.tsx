/** The pairs that people missed or took for a match, and a game with those. */

import type { Score } from "../../net/types.ts";
import { moveOn } from "../../state/scores.ts";
import { seatsHere } from "../../state/seats.ts";
import type { Table } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { Card, type Pack } from "../../ui/faces.tsx";
import { t } from "../../words/words.ts";
import "./practice.css";

/** A guest sees their own mistakes, and the host every person's. A bot's teach nobody. */
export function toPractise(table: Table, scores: Score[]) {
  const isShown = (seat: number) =>
    table.standing.rights.hosts ? !table.setup.players[seat].bot : seatsHere(table).includes(seat);

  const shown = scores.filter((_, seat) => isShown(seat));
  const missed = onceEach(shown.flatMap((score) => score.missed));
  const mistaken = onceEach(shown.flatMap((score) => score.mistaken));

  return { missed, mistaken, ranks: ranksOf([...missed, ...mistaken].flat()).join("") };
}

function onceEach(pairs: string[][]) {
  return [...new Map(pairs.map((pair) => [ranksOf(pair).sort().join(), pair])).values()];
}

function ranksOf(cards: string[]) {
  return [...new Set(cards.map(([rank]) => rank))];
}

export function Practice({ table, scores }: { table: Table; scores: Score[] }) {
  const { setup, standing } = table;
  const { missed, mistaken, ranks } = toPractise(table, scores);
  if (!ranks) return null;

  return (
    <div class={setup.deck ? "panel practice faces" : "panel practice"}>
      <Lesson pairs={missed} pack={setup} isMatch />
      <Lesson pairs={mistaken} pack={setup} />
      {standing.rights.hosts && (
        <Button icon="🔁" onClick={() => moveOn({ do: "deal", practise: ranks })}>
          {t("Play with these")}
        </Button>
      )}
    </div>
  );
}

function Lesson({ pairs, pack, isMatch }: { pairs: string[][]; pack: Pack; isMatch?: boolean }) {
  if (!pairs.length) return null;

  return (
    <div class={isMatch ? "lesson matching" : "lesson"}>
      <h2>{isMatch ? t("These slipped by") : t("These don’t match")}</h2>
      <ul>
        {pairs.map(([one, other]) => (
          <li key={one + other}>
            <Card card={one} pack={pack} />
            <b role="img" aria-label={isMatch ? t("matches") : t("does not match")}>
              {isMatch ? "=" : "≠"}
            </b>
            <Card card={other} pack={pack} />
          </li>
        ))}
      </ul>
    </div>
  );
}

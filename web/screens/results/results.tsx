/** After a game: who won, what each person can be glad of, and what to play next. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Outing, Player, View } from "../../net/types.ts";
import { whoPlayed } from "../../stage/commentary.ts";
import { setOut } from "../../state/outings.ts";
import { feats, isShelved, moveOn, scores } from "../../state/scores.ts";
import { seatsHere } from "../../state/seats.ts";
import { progressOf, store } from "../../state/store.ts";
import { arrangement, type Table, table, view } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { shieldScreen } from "../../ui/overlay.tsx";
import { Avatar, nameOf, usualName } from "../../ui/players.tsx";
import { play } from "../../ui/sound.ts";
import { t } from "../../words/words.ts";
import { KnockList } from "../lobby/knocks.tsx";
import { LeaveButton } from "../lobby/leave.tsx";
import { DealWithoutAbsent, OwnStanding, WaitingForHost, WhoWaits } from "../lobby/standing.tsx";
import { mannerOf } from "../players/characters.tsx";
import { PlayersDialog } from "../players/players.tsx";
import { BigButton, DEAF_MS } from "./big-button.tsx";
import { challenger, counting, endingAlone, endingOf, momentsAt } from "./ending.ts";
import { Figures, howTheyDid } from "./figures.tsx";
import { Heaps } from "./heaps.tsx";
import { Earned, MapButton, Onwards, Prize } from "./outing.tsx";
import { Banner, Confetti, Podium } from "./podium.tsx";
import { Practice } from "./practice.tsx";
import { Shelf } from "./shelf.tsx";
import "./results.css";

export function Results() {
  return table.value && view.value ? <Finished table={table.value} view={view.value} /> : null;
}

function Finished({ table, view }: { table: Table; view: View }) {
  const page = useRef<HTMLElement>(null);
  const [showsFigures, showFigures] = useState(false);

  const players = useAsPlayed(whoPlayed(view, table.setup));
  const { outing } = table.standing;
  const [[player], [score]] = [players, scores.value];
  const isAlone = outing && players.length === 1;
  const best = progressOf(player.person).clock[arrangement.value.deck.id];

  const ending = isAlone ? endingAlone(outing, score, best) : endingOf(table, view, players);
  const isCheered = ending.kind === "won" || ending.kind === "champion";
  const isShared = seatsHere(table).length > 1;
  const { banners, others } = momentsAt(table, view, scores.value, feats.value);

  useLayoutEffect(() => {
    shieldScreen(DEAF_MS);
    page.current?.focus({ preventScroll: true });
    play(isCheered ? "win" : "end");
  }, []);

  return (
    <>
      <KnockList />
      <section class="results" ref={page} tabIndex={-1} aria-label={ending.heading}>
        <div class="lead">
          <Podium ending={ending} players={players} how={outing ? "" : counting(view)} />
          {outing && score && <Earned outing={outing} score={score} />}
          <div class="moments" aria-live="polite">
            {banners.map((moment) => (
              <Banner
                key={moment.seat + moment.icon}
                moment={moment}
                whose={isShared ? players[moment.seat] : undefined}
              />
            ))}
          </div>
          {outing && table.standing.rights.owns ? (
            <OutingActions outing={outing} player={player} />
          ) : (
            <Actions table={table} />
          )}
        </div>
        <div>
          {outing && score?.stars[outing.bot] > 0 && <Prize outing={outing} player={player} />}
          <div class="panel stack standings">
            {!isAlone && (
              <Heaps
                view={view}
                players={players}
                firstTo={table.setup.first_to ?? 0}
                moments={others}
              />
            )}
            <div class="row">
              {scores.value.length > 0 && (
                <Button icon="📈" onClick={() => showFigures(true)}>
                  {howTheyDid(players)}
                </Button>
              )}
              {store.people.value.length > 0 && (
                <Button icon="🏆" onClick={() => openDialog(<Shelf />)}>
                  {t("Shelf")}
                </Button>
              )}
            </div>
          </div>
          <Practice table={table} scores={scores.value} />
        </div>
      </section>
      {isCheered && <Confetti />}
      {showsFigures && (
        <Figures
          code={table.code}
          players={players}
          scores={scores.value}
          onClose={() => showFigures(false)}
        />
      )}
    </>
  );
}

/** An opponent who is chosen for the next game must not be shown as this one's. */
function useAsPlayed(now: Player[]) {
  const seen = useRef(now);

  seen.current = seen.current.map((was, seat) => (now[seat]?.bot === was.bot ? now[seat] : was));
  return seen.current;
}

function Actions({ table }: { table: Table }) {
  const { hosts, owns } = table.standing.rights;

  return (
    <div class="stack actions">
      <OwnStanding />
      <WhoWaits />
      {hosts ? <PlayAgain table={table} /> : <WaitingForHost to="deal again" />}
      <DealWithoutAbsent />
      <div class="row">
        {owns && (
          <Button look="quiet" onClick={() => moveOn({ do: "lobby" })}>
            {t("Change the rules")}
          </Button>
        )}
        <Button look="quiet" onClick={() => openDialog(<PlayersDialog />)}>
          {t("Players")}
        </Button>
        <LeaveButton words={t("Leave")} />
      </div>
    </div>
  );
}

function OutingActions({ outing, player }: { outing: Outing; player: Player }) {
  const isJourney = outing.kind === "journey";

  return (
    <div class="stack actions">
      {!isJourney && <BigButton onClick={() => setOut(outing)}>{t("Play again")}</BigButton>}
      {isJourney &&
        (isShelved.value ? (
          <Onwards outing={outing} player={player} score={scores.value[0]} />
        ) : (
          <BigButton />
        ))}
      <div class="row">
        {isJourney && <MapButton player={player} />}
        <LeaveButton words={t("Leave")} />
      </div>
    </div>
  );
}

function PlayAgain({ table }: { table: Table }) {
  const next = challenger(table, scores.value);
  const isMidSeries = table.setup.first_to && !table.standing.champions.length;
  const deal = (opponent?: number) => moveOn({ do: "deal", opponent });

  return (
    <>
      <BigButton onClick={() => deal(next?.rung.bot)}>
        {isMidSeries ? t("Next game") : t("Play again")}
      </BigButton>
      {next && (
        <>
          <p class="next">
            <Avatar of={next.rung} />
            <span>
              <b>{t("Next: {name}.", { name: usualName(next.rung.animal) })}</b>
              {mannerOf(next.rung.bot)}
            </span>
          </p>
          <Button icon="🔁" onClick={() => deal()}>
            {t("Rematch with {name}", { name: nameOf(next.last) })}
          </Button>
        </>
      )}
    </>
  );
}

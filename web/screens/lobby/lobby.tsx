/** A table before its deal: the invitation, the players and the rules. */

import { arrangement, ask } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { Logo } from "../../ui/logo.tsx";
import { t } from "../../words/words.ts";
import { DeckButton } from "../decks/decks.tsx";
import { Corner } from "../home/corner.tsx";
import { Invitation, Lock } from "../players/invitation.tsx";
import { Seats } from "../players/seats.tsx";
import { BigTableAdvice, GameChoice, LikelyLength, RulesButton } from "../rules/rules.tsx";
import { KnockList } from "./knocks.tsx";
import { LeaveButton } from "./leave.tsx";
import { DealWithoutAbsent, OwnStanding, WaitingForHost } from "./standing.tsx";
import "./lobby.css";

export function Lobby() {
  return (
    <>
      <KnockList />
      <div class="front lobby">
        <div class="stack top">
          <Logo />
          <OwnStanding />
        </div>
        <div class="panel stack">
          <Invitation />
        </div>
        <div class="panel stack seated">
          <h2>{t("Who’s playing?")}</h2>
          <Seats />
          <Lock />
        </div>
        <NextGame />
        <div class="corner left">
          <LeaveButton words={t("Leave")} />
        </div>
        <Corner />
      </div>
    </>
  );
}

function NextGame() {
  const { rights, advice } = arrangement.value;
  const deal = () => ask({ type: "host", do: "deal" });

  return (
    <div class="stack next-game">
      <div class="choices">
        <DeckButton />
        <RulesButton />
      </div>
      <GameChoice isBrief />
      <LikelyLength />
      <BigTableAdvice />
      {rights.hosts ? (
        <Button look="primary huge" icon={<PlayMark />} disabled={!advice.can_deal} onClick={deal}>
          {t("Deal")}
        </Button>
      ) : (
        <WaitingForHost to="deal" />
      )}
      {rights.owns && !advice.can_deal && <p>{t("Wait for a friend, or add a bot.")}</p>}
      <DealWithoutAbsent />
    </div>
  );
}

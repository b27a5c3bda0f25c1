/** A table before its deal: the invitation, the players and the rules. */

import { backend } from "../../net/backend.ts";
import { playersAt } from "../../state/seats.ts";
import { arrangement, ask, table } from "../../state/table.ts";
import { noteVisit } from "../../state/visits.ts";
import { Button, RoundButton } from "../../ui/controls.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { Logo } from "../../ui/logo.tsx";
import { t } from "../../words/words.ts";
import { DeckButton } from "../decks/decks.tsx";
import { Corner } from "../home/corner.tsx";
import { Invitation, Lock } from "../players/invitation.tsx";
import { Seats } from "../players/seats.tsx";
import { BigTableAdvice, GameChoice, LikelyLength, RulesButton } from "../rules/rules.tsx";
import { LanguageButton } from "../settings/language.tsx";
import { KnockList } from "./knocks.tsx";
import { leave } from "./leave.tsx";
import { DealWithoutAbsent, OwnStanding, WaitingForHost } from "./standing.tsx";
import "./lobby.css";

export function Lobby() {
  return (
    <>
      <KnockList />
      <div class="lobby">
        <div class="top">
          <Logo />
          <OwnStanding />
        </div>
        <div class="panel stack way-to-join">
          <Invitation />
          <JustHost />
          <Lock />
        </div>
        <div class="seated">
          <h2 class="unseen">{t("Who’s playing?")}</h2>
          <Seats />
        </div>
        <NextGame />
        <div class="corner left">
          <RoundButton icon="🏠" words={t("Leave")} onClick={leave} />
          <LanguageButton />
        </div>
        <Corner />
      </div>
    </>
  );
}

/** For a whiteboard or a television. Its people stay in the first screen's plan. */
function JustHost() {
  const at = table.value;
  if (!at?.standing.rights.owns || !at.invitation || backend.alone) return null;
  if (!playersAt(at.setup, at.device).length) return null;

  const standUp = () => {
    ask({ type: "leave", keeps_table: true });
    noteVisit(at.code, { isWatching: true });
  };

  return (
    <Button icon="📺" onClick={standUp}>
      {t("Host without playing")}
    </Button>
  );
}

function NextGame() {
  const { rights, advice } = arrangement.value;
  const deal = () => ask({ type: "host", do: "deal" });

  return (
    <div class={rights.hosts ? "next-game" : "next-game for-guest"}>
      <div class="choices">
        <DeckButton />
        {rights.owns && <GameChoice isBrief />}
        <RulesButton />
      </div>
      <div class="game-notes">
        <LikelyLength />
        <BigTableAdvice />
        {rights.owns && !advice.can_deal && <p>{t("Wait for a friend, or add a bot.")}</p>}
        <DealWithoutAbsent />
      </div>
      {rights.hosts ? (
        <Button look="primary huge" icon={<PlayMark />} disabled={!advice.can_deal} onClick={deal}>
          {t("Deal")}
        </Button>
      ) : (
        <WaitingForHost to="deal" />
      )}
    </div>
  );
}

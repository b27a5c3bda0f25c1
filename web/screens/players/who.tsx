/** The first screen's picture of who is playing, and the dialog behind it. */

import { arrangement, ask } from "../../state/table.ts";
import { Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog } from "../../ui/dialog.tsx";
import { BigPicture } from "../../ui/pictures.tsx";
import { Avatar, namesOf } from "../../ui/players.tsx";
import { t, tn } from "../../words/words.ts";
import { BigTableAdvice } from "../rules/rules.tsx";
import { Characters } from "./characters.tsx";
import { Seats } from "./seats.tsx";

const MOST_NAMED = 3;

export function WhoButton() {
  const { players } = arrangement.value;
  const isCrowd = players.length > MOST_NAMED;
  const down = isCrowd ? 2 : 1;

  const picture = (
    <span
      class="line-up"
      style={{ "--across": Math.ceil(players.length / down) || 1, "--down": down }}
    >
      {players.map((player) => (
        <Avatar key={player.id} of={player} />
      ))}
    </span>
  );

  return (
    <BigPicture class="who" picture={picture} onClick={() => openDialog(<Who />)}>
      <span class="unseen">{t("Who’s playing?")} </span>
      {isCrowd
        ? tn("{count} player", "{count} players", players.length)
        : namesOf(players) || t("Nobody yet")}
    </BigPicture>
  );
}

function Who() {
  const { players, advice, picks_opponent } = arrangement.value;
  const opponent = players.find(({ id }) => id === advice.opponent);

  return (
    <Dialog title={t("Who’s playing?")}>
      <Seats />
      {opponent && (
        <>
          <Characters
            title={t("Opponent")}
            own={opponent.bot}
            value={opponent.bot}
            choose={(bot) => ask({ type: "sit", id: opponent.id, bot, name: "" })}
          />
          <Toggle
            title={t("Pick for me")}
            hint={t("Snap picks the opponent from how the last games went.")}
            checked={picks_opponent}
            choose={(wanted) => ask({ type: "configure", picks_opponent: wanted })}
          />
        </>
      )}
      <BigTableAdvice />
      <Foot />
    </Dialog>
  );
}

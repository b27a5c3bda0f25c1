/** The dialog over a paused game. A guest can open it without pausing. */

import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { whyPaused } from "../../stage/commentary.ts";
import type { Stage } from "../../stage/stage.ts";
import { seatsHere } from "../../state/seats.ts";
import { ask, type Table } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog, showing } from "../../ui/dialog.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { KnockList } from "../lobby/knocks.tsx";
import { LeaveButton } from "../lobby/leave.tsx";
import { OwnStanding, WaitingForHost, WhoWaits } from "../lobby/standing.tsx";
import { PlayersDialog } from "../players/players.tsx";
import { Help } from "../rules/help.tsx";
import { Languages } from "../settings/language.tsx";
import { Settings } from "../settings/settings.tsx";

interface Props {
  stage: Stage;
  table: Table;
  isWanted: Signal<boolean>;
}

export function Menu({ stage, table, isWanted }: Props) {
  const view = stage.shown.value;
  const { paused } = view;
  const { hosts, owns, is_missed } = table.standing.rights;

  // It opens with each word of a pause, and closes when the pause ends.
  useLayoutEffect(() => {
    isWanted.value = Boolean(paused);
  }, [paused && view]);

  // It must not cover another dialog, such as the one that offers a newcomer a seat.
  const isUp = useRef(false);
  isUp.current = isWanted.value && (isUp.current || !showing.value.length);
  if (!isUp.current) return null;

  const carryOn = () => {
    isWanted.value = false;
    if (paused && hosts) ask({ type: "host", do: "resume" });
  };

  return (
    <Dialog title={paused ? t("Paused") : t("Menu")} onClose={carryOn}>
      <KnockList />
      <OwnStanding />
      <WhoWaits />
      {paused && paused !== "host" && <p>{whyPaused(view)}</p>}
      {paused && !hosts ? (
        <WaitingForHost to="carry on" />
      ) : (
        <Button look="primary huge" icon={<PlayMark />} autofocus onClick={carryOn}>
          {t("Carry on")}
        </Button>
      )}
      <div class="menu">
        <Button icon="💡" onClick={() => openDialog(<Help />)}>
          {t("How to play")}
        </Button>
        <Button icon="⚙️" onClick={() => openDialog(<Settings />)}>
          {t("Settings")}
        </Button>
        <Button icon="🙂" onClick={() => openDialog(<PlayersDialog />)}>
          {t("Players")}
        </Button>
        <Button icon="🌐" onClick={() => openDialog(<Languages />)}>
          {t("Language")}
        </Button>
        {owns && (
          <Button icon="🏁" onClick={() => ask({ type: "host", do: "count" })}>
            {t("End now and count")}
          </Button>
        )}
      </div>
      <LeaveButton words={t("Leave the table")} />
      {is_missed && seatsHere(table).length > 0 && (
        <p class="hint">{t("If you leave, a bot finishes the game for you.")}</p>
      )}
    </Dialog>
  );
}

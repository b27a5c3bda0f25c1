/** The players of a game that has been dealt. */

import { Dialog, Foot } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { KnockList } from "../lobby/knocks.tsx";
import { Invitation, Lock } from "./invitation.tsx";
import { Seats } from "./seats.tsx";

export function PlayersDialog() {
  return (
    <Dialog title={t("Players")} icon="🙂">
      <KnockList />
      <Seats />
      <Invitation />
      <Lock />
      <Foot />
    </Dialog>
  );
}

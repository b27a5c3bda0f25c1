/** How friends get to a table, and the lock that keeps others out. */

import { backend } from "../../net/backend.ts";
import { notify } from "../../state/notice.ts";
import { plans } from "../../state/plans.ts";
import { ask, table, unanswered } from "../../state/table.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button, Folded, Toggle } from "../../ui/controls.tsx";
import { QrCode } from "../../ui/qr.tsx";
import { t } from "../../words/words.ts";
import { canInvite, invite } from "../home/invite.tsx";
import "./invitation.css";

const LAN_COMMAND = "playsnap --lan";

export function Invitation() {
  if (!table.value) return null;
  const { code, invitation, setup } = table.value;

  if (backend.alone) return <PlayingApart />;
  if (!invitation) return <Unreachable />;

  const [address] = invitation.split("#");

  const copy = async () => {
    await navigator.clipboard.writeText(invitation);
    notify(t("The link is copied."));
  };

  return (
    <>
      <h2>{setup.locked ? t("This table is locked") : t("Scan to join")}</h2>
      <div class="invitation">
        <Square link={invitation} />
        <div class="stack">
          <p class="code" dir="ltr">{`${code.slice(0, 3)} ${code.slice(3)}`}</p>
          <p class="link" dir="ltr">
            {address}
            <span class="key">{invitation.slice(address.length)}</span>
          </p>
          {isSecureContext && (
            <Button icon="🔗" onClick={copy}>
              {t("Copy the link")}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

export function Lock() {
  const at = table.value;
  if (!at?.standing.rights.owns || !at.invitation || backend.alone) return null;

  const asked = unanswered.value.map((it) => (it.type === "configure" ? it.locked : undefined));

  return (
    <Toggle
      icon="🔒"
      title={t("Lock the table")}
      hint={t("Nobody new can come in.")}
      checked={asked.reduce<boolean>((was, locked) => locked ?? was, at.setup.locked)}
      choose={(locked) => ask({ type: "configure", locked })}
    />
  );
}

/** From a Snap that has no server. */
function PlayingApart() {
  return canInvite() ? (
    <Button icon="💌" onClick={() => invite(plans.usual.order())}>
      {t("Invite friends")}
    </Button>
  ) : (
    <p>{t("This Snap is for everyone around one screen. Add players, and share this one!")}</p>
  );
}

function Unreachable() {
  return (
    <>
      <h2>{t("Invite friends")}</h2>
      <p>
        {t(
          "Only this computer can reach Snap now. Whoever started Snap can open it to phones on your Wi-Fi.",
        )}
      </p>
      <Folded title={t("If that was you")}>
        <p>{t("Stop Snap, and start it again like this. This table will still be here.")}</p>
        <code>{LAN_COMMAND}</code>
      </Folded>
    </>
  );
}

function Square({ link }: { link: string }) {
  const { answer } = useAnswer("qr", { link });
  return <div class="square">{answer && <QrCode rows={answer} />}</div>;
}

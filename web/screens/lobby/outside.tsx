/** What a device sees while it is not let in. */

import { backend } from "../../net/backend.ts";
import type { Refusal } from "../../net/types.ts";
import { followAddress, goTo } from "../../state/navigation.ts";
import { connection, session } from "../../state/table.ts";
import { isGone } from "../../state/visits.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button } from "../../ui/controls.tsx";
import { Logo } from "../../ui/logo.tsx";
import { Sign } from "../../ui/sign.tsx";
import { said, t } from "../../words/words.ts";
import { CodeForm, Welcomers } from "./join.tsx";
import { PATIENCE_MS, useLasted } from "./wait.ts";

/** Refusals that another code, or the table's link, would put right. */
const MENDED_BY_LINK = ["no_table", "not_a_code", "turned_away", "crowded"];

export function Outside() {
  const now = connection.value;
  const isSlow = useLasted(session.value, PATIENCE_MS);
  const why = now.is === "lost" && now.why;
  const isWaiting = now.is !== "knocking" && now.is !== "ended";
  if (isWaiting && !why && !isSlow) return null;

  return (
    <div class="front alone">
      <Logo />
      <div class="panel stack">
        {now.is !== "knocking" && <Welcomers mood={isWaiting ? "waiting" : "dozy"} />}
        {isWaiting && <p role="status">{why || t("Connecting…")}</p>}
        {now.is === "knocking" && (
          <>
            <p role="status">
              {t("Knock, knock! Tell the host:")} <Sign of={now.sign} />
            </p>
            <p class="hint">{t("They will let you in.")}</p>
          </>
        )}
        {now.is === "ended" && (
          <>
            <p role="alert">{said(now.refusal)}</p>
            <WayOn from={now.refusal} />
          </>
        )}
        <Button look="quiet" onClick={() => goTo()}>
          {t("Back to the start")}
        </Button>
      </div>
    </div>
  );
}

/** Only what can work is offered. */
function WayOn({ from: refusal }: { from: Refusal }) {
  if (!backend.alone && MENDED_BY_LINK.includes(refusal.code ?? "")) return <Correction />;
  if (isGone(refusal)) return backend.alone ? null : <CodeForm words={t("Go")} />;

  return (
    <Button look="primary" onClick={followAddress}>
      {refusal.code === "open_elsewhere" ? t("Play here instead") : t("Try again")}
    </Button>
  );
}

function Correction() {
  const { answer } = useAnswer("invitation", { typed: location.href });
  return <CodeForm words={t("Try again")} tried={answer?.code} />;
}

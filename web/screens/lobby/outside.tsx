/** What a device sees while it is not let in, or lacks the photos of a game. */

import { backend } from "../../net/backend.ts";
import type { Refusal } from "../../net/types.ts";
import { followAddress, goTo } from "../../state/navigation.ts";
import { connection, session } from "../../state/table.ts";
import { awaitedPhotos, doWithout } from "../../state/table-photos.ts";
import { isGone } from "../../state/visits.ts";
import { useAnswer } from "../../ui/answer.ts";
import { Button } from "../../ui/controls.tsx";
import { Logo } from "../../ui/logo.tsx";
import { Sign } from "../../ui/sign.tsx";
import { said, t, tn } from "../../words/words.ts";
import { LanguageButton } from "../settings/language.tsx";
import { CodeForm, Welcomers } from "./join.tsx";
import { PATIENCE_MS, useLasted } from "./wait.ts";

/** Refusals that another code, or the table's link, would put right. */
const MENDED_BY_LINK = ["no_table", "not_a_code", "turned_away", "crowded"];

/** A child presses any button, so the way round the photos is not offered at once. */
const WITHOUT_MS = 15_000;

export function Outside() {
  const now = connection.value;
  const isSlow = useLasted(session.value, PATIENCE_MS);
  const why = now.is === "lost" && now.why;
  const isWaiting = now.is !== "knocking" && now.is !== "ended";
  const isFetching = now.is === "in" && awaitedPhotos.value.length > 0;
  if (isWaiting && !why && !isSlow) return null;

  return (
    <div class="front alone">
      <Logo />
      <div class="panel stack">
        {now.is !== "knocking" && <Welcomers mood={isWaiting ? "waiting" : "dozy"} />}
        {isFetching ? <Fetching /> : isWaiting && <p role="status">{why || t("Connecting…")}</p>}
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
      <div class="corner right">
        <LanguageButton />
      </div>
    </div>
  );
}

function Fetching() {
  const awaited = awaitedPhotos.value;

  return (
    <>
      <p role="status">
        {tn("Waiting for {count} photo…", "Waiting for {count} photos…", awaited.length)}
      </p>
      {useLasted(session.value, WITHOUT_MS) && (
        <Button onClick={() => doWithout(awaited)}>{t("Play without them")}</Button>
      )}
    </>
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

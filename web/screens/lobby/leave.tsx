/** Leaving a table. The page stays until the table has heard, or its seats would be dealt in again. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { goTo } from "../../state/navigation.ts";
import { ask, session, table, unanswered, view } from "../../state/table.ts";
import { forgetVisit } from "../../state/visits.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { PATIENCE_MS, useLasted } from "./wait.ts";

const left = signal<Session | undefined>(undefined);

export const isLeaving = computed(() => Boolean(left.value) && left.value === session.value);

/** It gives up this device's seats if others would wait for them. A game on one device is kept. */
export function LeaveButton({ words }: { words: string }) {
  return (
    <Button look="quiet" onClick={leave}>
      {words}
    </Button>
  );
}

export function leave() {
  const rights = table.value?.standing.rights;

  // A second press is from someone who will not wait.
  if (!rights?.is_missed || isLeaving.value) return goTo();

  if (rights.hosts && view.value?.paused) ask({ type: "host", do: "resume" });
  ask({ type: "leave" });
  left.value = session.value;
}

/** For as long as `isLeaving`. */
export function Leaving({ code }: { code: string }) {
  const isHeard = !unanswered.value.some(({ type }) => type === "leave");
  const isSlow = useLasted(code, PATIENCE_MS);
  const [isDismissed, dismiss] = useState(false);

  useLayoutEffect(() => {
    if (!isHeard) return;
    goTo();
    forgetVisit(code);
  }, [isHeard, code]);

  if (!isSlow || isDismissed) return null;

  return (
    <Dialog title={t("Leaving…")} onClose={() => dismiss(true)}>
      <p>{t("The table has not heard yet. If you go now, it keeps your seat.")}</p>
      <Button onClick={() => goTo()}>{t("Go anyway")}</Button>
    </Dialog>
  );
}

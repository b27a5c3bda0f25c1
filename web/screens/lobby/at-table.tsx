/** What goes on at a table whichever screen shows: arriving, hearing of changes, and leaving. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../../state/notice.ts";
import { type Table, table } from "../../state/table.ts";
import { visitTo } from "../../state/visits.ts";
import { openDialog } from "../../ui/dialog.tsx";
import { TakeSeat } from "../players/take-seat.tsx";
import { isLeaving, Leaving } from "./leave.tsx";
import { standingOf, whatChanged } from "./news.ts";

export function AtTable() {
  const now = table.value;
  const last = useRef<Table>(undefined);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    if (!now || isLeaving.value) return;
    if (before?.code !== now.code) return arrive(now);

    const change = whatChanged(before, now);
    if (change) notify(change);
  }, [now]);

  return now && isLeaving.value ? <Leaving code={now.code} /> : null;
}

function arrive(at: Table) {
  const hasChosen = at.standing.rights.hosts || visitTo(at.code)?.isWatching;
  if (!hasChosen && standingOf(at)?.offer === "seat") openDialog(<TakeSeat />);
}

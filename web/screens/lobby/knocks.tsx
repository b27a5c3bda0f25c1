/** The devices that are knocking, for the table's owner to let in or turn away. */

import { useRef } from "preact/hooks";
import type { Knock } from "../../net/types.ts";
import { ask, knocks } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { Cross } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Sign, signInWords } from "../../ui/sign.tsx";
import { t, tn } from "../../words/words.ts";
import { useLasted } from "./wait.ts";
import "./knocks.css";

/** A finger that lands any sooner than this after a change was aimed at what was there before. */
const SETTLE_MS = 1000;

type Places = (Knock | undefined)[];

export function KnockList() {
  const { knocks: now, more } = knocks.value;
  const places = useRef<Places>([]);

  // The list lingers, or a tap would land on whatever moves up in its place.
  const isOver = useLasted(now.length, SETTLE_MS) && !now.length;
  places.current = isOver ? [] : placed(places.current, now);
  if (!places.current.length) return null;

  return (
    <fieldset class="knocks" aria-label={t("Knocking")}>
      <p role="status">
        <b>{t("Knock, knock!")}</b>{" "}
        {more
          ? tn("{count} more is waiting.", "{count} more are waiting.", more)
          : t("Ask their number.")}
      </p>
      <ul>
        {places.current.map((knock, place, { length }) => (
          <li key={knock?.device ?? place}>{knock && <Answers to={knock} among={length} />}</li>
        ))}
      </ul>
    </fieldset>
  );
}

/** For a game in play, where there is no room for the list. */
export function KnockBadge() {
  const count = knocks.value.knocks.length + (knocks.value.more ?? 0);
  if (!count) return null;

  return (
    <span
      class="knock-badge"
      role="img"
      aria-label={tn("{count} knocking", "{count} knocking", count)}
    >
      <Icon of="🔔" />
      {count}
    </span>
  );
}

/** A knock keeps its place while others come and go, so that no tap lets in the wrong one. */
function placed(before: Places, now: Knock[]) {
  const places = before.map((old) => now.find(({ device }) => device === old?.device));

  for (const knock of now.filter((each) => !places.includes(each))) {
    places[[...places, undefined].indexOf(undefined)] = knock;
  }
  return places;
}

function Answers({ to, among }: { to: Knock; among: number }) {
  // A longer list may have moved on the screen.
  const disabled = !useLasted(among, SETTLE_MS);

  return (
    <>
      <Button
        look="primary"
        disabled={disabled}
        onClick={() => ask({ type: "configure", admit: to.device })}
      >
        {t("Let in")} <Sign of={to} />
      </Button>
      <Button
        icon={<Cross />}
        aria-label={t("Turn away {sign}", { sign: signInWords(to) })}
        disabled={disabled}
        onClick={() => ask({ type: "configure", remove: to.device })}
      />
    </>
  );
}

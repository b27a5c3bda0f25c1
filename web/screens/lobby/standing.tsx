/** Who is waiting for whom at a table, and the way on. The lobby, a game and its results show these. */

import { playersAt } from "../../state/seats.ts";
import { ask, table } from "../../state/table.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { peopleOf } from "../../ui/players.tsx";
import { Sign } from "../../ui/sign.tsx";
import { t } from "../../words/words.ts";
import { TakeSeat } from "../players/take-seat.tsx";
import { standingOf, whoIsAt, whoWaits } from "./news.ts";
import "./standing.css";

/** Why this device is not playing, and the way in. */
export function OwnStanding() {
  const at = table.value;
  const now = at && standingOf(at);
  if (!now) return null;

  const { rights, sign } = at.standing;
  const takeOver = () => {
    for (const id of rights.reclaims) ask({ type: "sit", id, bot: 0 });
  };

  return (
    <div class="standing">
      <p role="status">
        <Icon of={now.icon} /> {now.words}
      </p>
      {now.isWatching && !rights.owns && <Sign of={sign} />}
      {now.offer === "seat" && (
        <Button look="primary" onClick={() => openDialog(<TakeSeat />)}>
          {t("Take a seat")}
        </Button>
      )}
      {now.offer === "return" && (
        <Button look="primary" onClick={takeOver}>
          {t("Take over")}
        </Button>
      )}
    </div>
  );
}

/** Who is holding the cards up, and the host's way round them. */
export function HoldUp() {
  const at = table.value;
  if (!at?.setup.slow?.length) return null;

  const names = peopleOf(at.setup.slow.flatMap((device) => playersAt(at.setup, device)));

  return (
    <div class="standing hold-up">
      <p role="status">
        <Icon of="🐌" />{" "}
        {names
          ? t("The cards are waiting for {names}.", { names })
          : t("The cards are waiting for a slow device.")}
      </p>
      {at.standing.rights.hosts && (
        <Button look="primary" onClick={() => ask({ type: "host", do: "hurry" })}>
          {t("Don’t wait")}
        </Button>
      )}
    </div>
  );
}

export function WhoWaits() {
  const words = table.value && whoWaits(table.value);
  return words ? <p>{words}</p> : null;
}

export function WaitingForHost({ to }: { to: "deal" | "deal again" | "carry on" }) {
  const setup = table.value?.setup;
  const name = setup && whoIsAt(setup, setup.host);

  const sentences = name
    ? {
        deal: t("Waiting for {name} to deal.", { name }),
        "deal again": t("Waiting for {name} to deal again.", { name }),
        "carry on": t("Waiting for {name} to carry on.", { name }),
      }
    : {
        deal: t("Waiting for the host to deal."),
        "deal again": t("Waiting for the host to deal again."),
        "carry on": t("Waiting for the host to carry on."),
      };

  return <p class="waiting">{sentences[to]}</p>;
}

/** A player who has gone keeps their seat, in case they come back, until the host says otherwise. */
export function DealWithoutAbsent() {
  if (!table.value?.standing.rights.hosts) return null;

  const { setup, standing } = table.value;
  const absent = [...standing.left_out, ...standing.relieved];
  const names = peopleOf(setup.players.filter(({ id }) => absent.includes(id)));
  if (!absent.length || !standing.advice.can_deal) return null;

  return (
    <Button icon="📴" onClick={() => ask({ type: "host", do: "deal", without_absent: true })}>
      {standing.left_out.length
        ? t("Deal without {names}", { names })
        : t("Deal with a bot for {names}", { names })}
    </Button>
  );
}

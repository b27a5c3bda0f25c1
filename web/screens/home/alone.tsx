/** The two games that need no rival. */

import { catalogue } from "../../net/backend.ts";
import type { Outing } from "../../net/types.ts";
import { isStarting } from "../../state/navigation.ts";
import { peoplePlanned, setOut, soloist } from "../../state/outings.ts";
import { plans } from "../../state/plans.ts";
import { progressOf } from "../../state/store.ts";
import { Creature } from "../../ui/cast/creature.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { BigPicture } from "../../ui/pictures.tsx";
import { t, tn } from "../../words/words.ts";
import { Soloists } from "../journey/soloists.tsx";
import "./alone.css";

export function Alone() {
  const [player, planned] = [soloist(), peoplePlanned()];
  const people = planned.some((it) => it.person === player.person) ? planned : [...planned, player];
  const best = progressOf(player.person).clock[plans.usual.arrangement.deck.id];

  const way = (kind: Outing["kind"], icon: string) => ({
    class: kind,
    "aria-busy": isStarting.value,
    picture: (
      <>
        <Creature
          animal={player.animal}
          mood={kind === "take_time" ? "waiting" : "concentrating"}
        />
        <Icon of={icon} />
      </>
    ),
    onClick: () => {
      const [{ bot }] = catalogue.ladder;
      setOut({ kind, person: player.person, bot, typical_ms: null, losses: 0 });
    },
  });

  return (
    <Dialog title={t("On my own")}>
      {people.length > 1 && <Soloists title={t("Who’s playing?")} people={people} />}
      <div class="ways-alone">
        <BigPicture {...way("take_time", "🐌")}>
          {t("Take your time")} <small>{t("Each card waits for you.")}</small>
        </BigPicture>
        <BigPicture {...way("beat_clock", "⏱️")}>
          {t("Beat the clock")}{" "}
          <small>
            {best
              ? tn(
                  "Your best with this deck: {count} snap.",
                  "Your best with this deck: {count} snaps.",
                  best,
                )
              : t("How many snaps in a minute?")}
          </small>
        </BigPicture>
      </div>
    </Dialog>
  );
}

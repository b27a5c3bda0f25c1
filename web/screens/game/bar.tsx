/** The strip above the board: pause, the caption, the clock, a way to skip to the end, and mute. */

import { captionOf } from "../../stage/commentary.ts";
import { Fitted } from "../../stage/fitted.tsx";
import type { Stage } from "../../stage/stage.ts";
import { dealtIn, isRunning } from "../../state/seats.ts";
import { choose, settings } from "../../state/store.ts";
import { ask, type Table } from "../../state/table.ts";
import { Button, RoundButton } from "../../ui/controls.tsx";
import { t } from "../../words/words.ts";
import { KnockBadge } from "../lobby/knocks.tsx";
import { Clock } from "./tally.tsx";
import "./bar.css";

const OUTLINES = {
  pause: "M8 5V19M16 5V19",
  menu: "M5 7H19M5 12H19M5 17H19",
  sound: "M4 10V14H7L11 18V6L7 10ZM16 8Q20 12 16 16",
  muted: "M4 10V14H7L11 18V6L7 10ZM16 9.5 21 14.5M21 9.5 16 14.5",
  skip: "M5 6 11 12 5 18M13 6 19 12 13 18",
};

interface Props {
  stage: Stage;
  table: Table;
  onMenu: () => void;
}

export function Bar({ stage, table, onMenu }: Props) {
  const view = stage.shown.value;
  const { sound } = settings.value;
  const { hosts } = table.standing.rights;
  const limit = table.setup.rules.time_limit_s;
  const onlyBots = dealtIn(table.setup).every(({ bot }, seat) => bot || view.out.includes(seat));

  return (
    <div class="bar">
      <RoundButton
        icon={outline(hosts ? "pause" : "menu")}
        words={hosts ? t("Pause") : t("Menu")}
        onClick={onMenu}
      />
      <KnockBadge />
      <p class="caption">
        <Fitted words={captionOf(stage.news.value, view, table)} />
      </p>
      {limit > 0 && table.standing.kind !== "beat_clock" && <Clock stage={stage} limit={limit} />}
      {onlyBots && hosts && isRunning(view) && (
        <Button
          look="primary"
          icon={outline("skip")}
          aria-label={t("Skip to the end")}
          onClick={() => ask({ type: "host", do: "skip" })}
        >
          <span>{t("Skip to the end")}</span>
        </Button>
      )}
      <RoundButton
        icon={outline(sound ? "sound" : "muted")}
        words={sound ? t("Mute") : t("Unmute")}
        onClick={() => choose({ sound: !sound })}
      />
    </div>
  );
}

function outline(name: keyof typeof OUTLINES) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

/** Help and the settings, in the same corner of the first screen and of the lobby. */

import { RoundButton } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { Help } from "../rules/help.tsx";
import { Settings } from "../settings/settings.tsx";
import "./home.css";

export function Corner() {
  return (
    <div class="corner right">
      <RoundButton icon={<b>?</b>} words={t("How to play")} onClick={() => openDialog(<Help />)} />
      <RoundButton icon="⚙️" words={t("Settings")} onClick={() => openDialog(<Settings />)} />
    </div>
  );
}

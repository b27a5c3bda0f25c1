/** What each device chooses for itself. */

import { pluggedIn } from "../../buttons/controllers.ts";
import { hasKeyboard, peopleHere } from "../../buttons/own-keys.ts";
import { choose, settings } from "../../state/store.ts";
import { arrangement } from "../../state/table.ts";
import { Folded, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot } from "../../ui/dialog.tsx";
import { hasVoice, noVoice } from "../../ui/speech.ts";
import { t } from "../../words/words.ts";
import { Pace } from "../rules/rules.tsx";
import { Controllers, Keys } from "./inputs.tsx";
import { Shouting } from "./shouting.tsx";

export function Settings() {
  const people = peopleHere.value;

  const setting = (name: "sound" | "spoken" | "oneSwitch" | "plainTable") => ({
    checked: settings.value[name],
    choose: (wanted: boolean) => choose({ [name]: wanted }),
  });

  return (
    <Dialog title={t("Settings")} icon="⚙️">
      <Toggle icon="🔊" title={t("Sound")} {...setting("sound")} />
      <Toggle
        icon="🗣️"
        title={t("Spoken cards")}
        hint={settings.value.spoken && !hasVoice() ? noVoice() : ""}
        {...setting("spoken")}
      />
      <Toggle icon="🌑" title={t("Plain table")} {...setting("plainTable")} />
      {arrangement.value.rights.owns && <Pace all />}
      <Shouting isAlone={people.length === 1} />
      {people.length > 0 && pluggedIn.value.length > 0 && <Controllers people={people} />}
      <Folded title={t("More")}>
        <Toggle
          icon="🔘"
          title={t("One switch")}
          hint={
            people.length > 1
              ? t("Cards flip by themselves, and each person has one key or button that snaps.")
              : t("Cards flip by themselves, and any key or tap snaps.")
          }
          {...setting("oneSwitch")}
        />
        {people.length > 0 && hasKeyboard.value && <Keys people={people} />}
      </Folded>
      <Foot />
    </Dialog>
  );
}

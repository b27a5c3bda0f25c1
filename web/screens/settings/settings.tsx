/** What each device chooses for itself. */

import { pluggedIn } from "../../buttons/controllers.ts";
import { hasKeyboard, peopleHere } from "../../buttons/own-keys.ts";
import { choose, settings } from "../../state/store.ts";
import { arrangement } from "../../state/table.ts";
import { Choice, Folded, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot } from "../../ui/dialog.tsx";
import { hasVoice, noVoice, speak } from "../../ui/speech.ts";
import { catalogue, t } from "../../words/words.ts";
import { Pace } from "../rules/rules.tsx";
import { Backup } from "./backup.tsx";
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
        {hasVoice() && <SpeechRate />}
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
        <Backup />
      </Folded>
      <Foot />
    </Dialog>
  );
}

function SpeechRate() {
  const set = (speechRate: number) => {
    choose({ speechRate });
    speak({ words: t("Cards are said like this."), language: catalogue.value.language });
  };

  return (
    <Choice
      title={t("Speed of speech")}
      options={[
        { value: 0.7, label: t("Slow") },
        { value: 1, label: t("Usual") },
        { value: 1.3, label: t("Quick") },
      ]}
      value={settings.value.speechRate}
      choose={set}
    />
  );
}

/** What each device chooses for itself. */

import { giveKey, hasKeyboard, keyOf, keyPressed, peopleHere } from "../../buttons/own-keys.ts";
import type { Player } from "../../net/types.ts";
import { choose, settings } from "../../state/store.ts";
import { arrangement } from "../../state/table.ts";
import { Choice, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot } from "../../ui/dialog.tsx";
import { Avatar, plainName } from "../../ui/players.tsx";
import { hasVoice, noVoice, speak } from "../../ui/speech.ts";
import { catalogue, t } from "../../words/words.ts";
import { Pace } from "../rules/rules.tsx";
import { Shouting } from "./shouting.tsx";

/** Keys that work the page, or that do nothing by themselves. */
const TAKEN = /^(Tab|Escape|Enter| |Shift|Control|Alt|Meta|CapsLock|Dead|F\d)/;

export function Settings() {
  const people = peopleHere.value;

  const setting = (name: "sound" | "spoken" | "oneSwitch") => ({
    checked: settings.value[name],
    choose: (wanted: boolean) => choose({ [name]: wanted }),
  });

  return (
    <Dialog title={t("Settings")}>
      <Toggle
        title={t("Sound")}
        hint={t("Tunes for flips, snaps and wins. Silent mode mutes them too.")}
        {...setting("sound")}
      />
      <Toggle
        title={t("Spoken cards")}
        hint={hasVoice() ? t("Each card is said aloud as it turns over.") : noVoice()}
        {...setting("spoken")}
      />
      {hasVoice() && <SpeechRate />}
      <Toggle
        title={t("One switch")}
        hint={
          people.length > 1
            ? t("Cards flip by themselves, and each person has one key or button that snaps.")
            : t("Cards flip by themselves, and any key or tap snaps.")
        }
        {...setting("oneSwitch")}
      />
      {arrangement.value.rights.owns && <Pace all />}
      {people.length > 0 && hasKeyboard.value && <Keys people={people} />}
      <Shouting isAlone={people.length === 1} />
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

function Keys({ people }: { people: Player[] }) {
  return (
    <fieldset>
      <legend>{t("Keys")}</legend>
      <div class="row">
        {people.map((player) => (
          <button
            key={player.id}
            type="button"
            class="button plain key"
            // Safari does not give the focus to a button that is clicked.
            onClick={(event) => event.currentTarget.focus()}
            onKeyDown={(event) => remap(player, event)}
          >
            <Avatar of={player} />
            <bdi>{plainName(player)}</bdi>
            <kbd>{keyOf(player)}</kbd>
          </button>
        ))}
      </div>
      <p class="hint">
        {t("To change a key, choose it and press the new one.")}{" "}
        {people.length === 1 &&
          t("Space snaps too, 1 to 8 pick a pile or an animal, and 0 is the pool.")}{" "}
        {settings.value.oneSwitch ? t("Escape pauses.") : t("Enter flips, and Escape pauses.")}
      </p>
    </fieldset>
  );
}

function remap(player: Player, event: KeyboardEvent) {
  if (TAKEN.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;

  event.preventDefault();
  giveKey(player, keyPressed(event));
}

/** Turning the microphone on, and checking that it hears. */

import { useEffect, useRef } from "preact/hooks";
import {
  chooseVoice,
  hasHeard,
  type Mode,
  meter,
  mode,
  notAlone,
  trouble,
} from "../../buttons/voice.ts";
import { catalogue } from "../../net/backend.ts";
import { settings } from "../../state/store.ts";
import { Button, Choice } from "../../ui/controls.tsx";
import { t } from "../../words/words.ts";
import "./shouting.css";

export function Shouting({ isAlone }: { isAlone: boolean }) {
  const isOn = mode.value !== "off";
  const words = { value: "words" as const, icon: "💬", label: t("Words"), disabled: !isAlone };

  return (
    <div class="stack">
      <Choice<Mode>
        title={t("Shout it")}
        look="pictures"
        value={mode.value}
        choose={chooseVoice}
        options={[
          { value: "off", icon: "🤫", label: t("Off") },
          { value: "shout", icon: "📣", label: t("Any shout"), disabled: !isAlone },
          ...(catalogue.words ? [words] : []),
        ]}
      />
      {isAlone && (isOn || trouble.value) && <SoundCheck />}
      {isAlone ? isOn && <About /> : <p class={isOn ? "trouble" : "hint"}>{notAlone()}</p>}
    </div>
  );
}

function SoundCheck() {
  const element = useRef<HTMLDivElement>(null);
  const wrong = trouble.value;

  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div ref={element} class="stack sound-check">
      {wrong ? (
        <>
          <p class="trouble" role="alert">
            {wrong.why}
          </p>
          <Button onClick={() => chooseVoice(wrong.wanted)}>{t("Try again")}</Button>
        </>
      ) : (
        <>
          <Meter />
          <p class="hint" role="status">
            {hasHeard.value
              ? t("Heard you! You are ready to play.")
              : t("Check it: shout, loud enough to pass the mark.")}
          </p>
        </>
      )}
    </div>
  );
}

function Meter() {
  const { level, threshold } = meter.value;
  return <div class="meter" style={{ "--level": level, "--threshold": threshold }} />;
}

function About() {
  return (
    <p class="hint">
      {mode.value === "words"
        ? t(
            "Only English words are understood, such as “snap”. Each short sound goes to this Snap server, and is never stored.",
          )
        : t("Any sharp sound counts as “Snap!”, and no sound leaves this device.")}{" "}
      {settings.value.spoken
        ? t(
            "While a card is being spoken, shout louder than the voice. The buttons always work too.",
          )
        : t("Phones in one room hear each other. The buttons always work too.")}
    </p>
  );
}

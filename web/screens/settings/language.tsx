/** Choosing a language with no reading: a globe, and each one's own shout in a bubble of its own. */

import { chooseLanguage, language } from "../../state/language.ts";
import { Choice, RoundButton } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog } from "../../ui/dialog.tsx";
import { narrate } from "../../ui/speech.ts";
import { LANGUAGES, languageFor } from "../../words/languages.ts";
import { t } from "../../words/words.ts";
import "./language.css";

export function LanguageButton() {
  return <RoundButton icon="🌐" words={t("Language")} onClick={() => openDialog(<Languages />)} />;
}

export function Languages() {
  const options = LANGUAGES.map(({ code, name, shout }, at) => ({
    value: code,
    icon: (
      <span class="cry" lang={code} dir="auto" style={{ "--hue": at * 137 }} aria-hidden>
        {shout}
      </span>
    ),
    label: <span lang={code}>{name}</span>,
  }));

  const choose = (code: string) => {
    const chosen = languageFor([code]);
    chooseLanguage(chosen);
    narrate(`${chosen.name}. ${chosen.shout}`, code);
  };

  return (
    <Dialog title={t("Language")} icon="🌐" wide>
      <div translate={false}>
        <Choice
          title={t("Which language?")}
          look="languages"
          options={options}
          value={language.value.code}
          choose={choose}
        />
      </div>
      <Foot />
    </Dialog>
  );
}

/** How to play, in five lines with pictures. */

import type { ComponentChildren } from "preact";
import { settings } from "../../state/store.ts";
import { arrangement } from "../../state/table.ts";
import { Back } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog, useClose } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Avatar } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { RuleSheet } from "../decks/print.tsx";
import { examples } from "./examples.tsx";
import { games } from "./games.ts";
import { describe, presetOf } from "./wording.ts";
import "./rules.css";

export function Help() {
  const { rules } = arrangement.value;
  const { oneSwitch } = settings.value;
  const [one, twin, other] = examples();
  const winner = <Avatar of={{ animal: "fox" }} />;

  const [calling, call] = {
    shout: [t("A match? Snap first!"), <b class="burst">{t("Snap!")}</b>],
    slap: [t("A match? Slap one first!"), <Icon of="✋" />],
    animal: [t("A match? Name their animal!"), <Avatar of={{ animal: "panda" }} />],
  }[rules.call];

  return (
    <Dialog title={t("How to play")}>
      <ol class="steps">
        <Step words={oneSwitch ? t("Watch the cards flip.") : t("Flip a card.")}>
          <Back />
          <Icon of={oneSwitch ? "👀" : "👆"} />
          {one}
        </Step>
        <Step words={t("No match? Wait!")}>
          {one}
          <Icon of="🤫" />
          {other}
        </Step>
        <Step words={calling}>
          {one}
          {call}
          {twin}
        </Step>
        <Step words={t("The quickest takes the cards.")}>
          {winner}
          {one}
          {twin}
        </Step>
        <Step
          words={
            rules.lively
              ? t("When the pack runs out, most cards wins.")
              : t("Get the most cards to win.")
          }
        >
          {winner}
          <Back />
          <Icon of="🏆" />
        </Step>
      </ol>
      {rules.lively && (
        <p class="hint">
          {games().lively.hint} {t("Only the cards that you win count, and nobody is out.")}
        </p>
      )}
      {presetOf(rules) !== "classic" && <p class="hint">{describe(rules)}</p>}
      <Foot done={false}>
        <Button icon="🖨️" onClick={() => openDialog(<RuleSheet />)}>
          {t("Rule sheet")}
        </Button>
        <Button look="primary" autofocus onClick={useClose()}>
          {t("Got it")}
        </Button>
      </Foot>
    </Dialog>
  );
}

function Step({ words, children }: { words: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <div class="scene" aria-hidden>
        {children}
      </div>
      {words}
    </li>
  );
}

/** How to play, in five lines with pictures. */

import type { ComponentChildren } from "preact";
import { deckOf, playingCards } from "../../state/decks.ts";
import { settings } from "../../state/store.ts";
import { arrangement, table } from "../../state/table.ts";
import { Back } from "../../ui/cards.tsx";
import { Button } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog, useClose } from "../../ui/dialog.tsx";
import { Face, languageOf } from "../../ui/faces.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Avatar } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { RuleSheet } from "../decks/print.tsx";
import { describe, presetOf } from "./wording.ts";
import "./rules.css";

export function Help() {
  const { rules, deck } = arrangement.value;
  const { oneSwitch } = settings.value;
  const [one, twin, other] = examples().map((text) => (
    <Face text={text} language={languageOf(text, deck)} />
  ));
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
        <Step words={t("Get the most cards to win.")}>
          {winner}
          <Back />
          <Icon of="🏆" />
        </Step>
      </ol>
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

/** A face, one that matches it, and one that does not. */
function examples() {
  const { id, pair } = arrangement.value.deck;
  if (id === playingCards().id) return ["8♥", "8♣", "3♠"];

  // Before the deal a guest knows only one pair, so their odd card out comes from no deck.
  const groups = table.value?.setup.faces ?? deckOf(id)?.groups ?? [];
  const odd = groups.find((group) => !group.some((face) => pair.includes(face)));
  return [...pair, odd?.[0] ?? "🌵"];
}

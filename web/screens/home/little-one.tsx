/** The game for a little one and a grown-up, at one device or far apart. */

import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { catalogue } from "../../net/backend.ts";
import type { Player } from "../../net/types.ts";
import { startTable } from "../../state/navigation.ts";
import { plans } from "../../state/plans.ts";
import { choose, settings } from "../../state/store.ts";
import { Button, Choice, Form, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot, useClose } from "../../ui/dialog.tsx";
import { Avatar, usualName } from "../../ui/players.tsx";
import { narrate } from "../../ui/speech.ts";
import { t } from "../../words/words.ts";
import { DeckButton } from "../decks/decks.tsx";
import { NameField } from "../players/name.tsx";
import { canInvite, invite } from "./invite.tsx";
import "./little-one.css";

export function LittleOne() {
  const planner = plans.little_one;
  const { players } = planner.arrangement;
  const away = canInvite() ? settings.value.away : "";
  const [typed, setTyped] = useState<Record<number, string>>({});
  const child = players.find(({ part }) => part === "child");
  const close = useClose();

  useSignalEffect(() => planner.follow());

  function go() {
    for (const [id, name] of Object.entries(typed)) planner.ask({ type: "sit", id: +id, name });
    close();

    // An iPhone speaks only once it has been asked to during a press.
    if (settings.value.saysPictures) narrate("");

    if (away) invite(planner.order(), away);
    else startTable(planner.order());
  }

  return (
    <Dialog title={t("With a little one")}>
      <Form act={go}>
        <div class="halves">
          {players.map((player) => (
            <div key={player.id} class="stack little">
              <NextAnimal player={player} />
              <NameField
                label={player.part === "child" ? t("Little one’s name") : t("Grown-up’s name")}
                value={typed[player.id] ?? (player.goes_by ? "" : player.name)}
                placeholder={usualName(player.part)}
                choose={(name) => setTyped({ ...typed, [player.id]: name })}
              />
            </div>
          ))}
        </div>
        <div class="little-deck">
          <DeckButton of={planner} />
        </div>
        <Toggle
          title={t("Say each picture")}
          checked={settings.value.saysPictures}
          choose={(saysPictures) => choose({ saysPictures })}
        />
        <Toggle
          title={t("The little one flips their own cards")}
          checked={!child?.auto_flip}
          choose={(flips) => planner.ask({ type: "sit", id: child?.id, auto_flip: !flips })}
        />
        {canInvite() && <Where />}
        <p class="hint">
          {t("A few cards are arranged so that matches come often. The grown-up is slowed down.")}
        </p>
        <Foot done={false}>
          <Button type="submit" look="primary">
            {away ? t("Invite") : t("Deal")}
          </Button>
        </Foot>
      </Form>
    </Dialog>
  );
}

function NextAnimal({ player }: { player: Player }) {
  const others = plans.little_one.arrangement.players.filter(({ id }) => id !== player.id);
  const free = catalogue.animals.filter((it) => !others.some((o) => o.animal === it));
  const animal = free[(free.indexOf(player.animal) + 1) % free.length];

  return (
    <button
      type="button"
      aria-label={player.part === "child" ? t("Little one’s animal") : t("Grown-up’s animal")}
      data-repeats
      onClick={() => plans.little_one.ask({ type: "sit", id: player.id, animal })}
    >
      <Avatar of={player} />
    </button>
  );
}

function Where() {
  const { away } = settings.value;

  return (
    <>
      <Choice
        title={t("Here, or far away?")}
        look="places"
        options={[
          { value: false, icon: "🛋️", label: t("Here") },
          { value: true, icon: "🌍", label: t("Far away") },
        ]}
        value={Boolean(away)}
        choose={(isFar) => choose({ away: isFar ? "grown_up" : "" })}
      />
      {away && (
        <Choice
          title={t("Who is at the other end?")}
          options={plans.little_one.arrangement.players.map((player) => ({
            value: player.part,
            icon: <Avatar of={player} />,
            label: player.part === "child" ? t("The little one") : t("The grown-up"),
          }))}
          value={away}
          choose={(away) => choose({ away })}
        />
      )}
    </>
  );
}

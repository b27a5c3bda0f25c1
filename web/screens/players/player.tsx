/** The dialog that changes or removes one player. Nothing is sent until Done or Enter. */

import { useState } from "preact/hooks";
import type { Player } from "../../net/types.ts";
import { screen } from "../../state/navigation.ts";
import { whoIs } from "../../state/people.ts";
import { dealtIn, playersAt } from "../../state/seats.ts";
import { newId } from "../../state/store.ts";
import { arrangement, ask, table } from "../../state/table.ts";
import { Button, Choice, Folded, Form, Toggle } from "../../ui/controls.tsx";
import { Dialog, Foot, openDialog, Question, useClose } from "../../ui/dialog.tsx";
import { personsName } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { Characters } from "./characters.tsx";
import { type Allowance, ExactHandicap, HelpChoice } from "./help.tsx";
import { type Draft, isHere, keepName, NameAndAnimal, Part, People } from "./identity.tsx";

interface Props {
  player: Player;
  /** Told of a removal that a `sit` would undo. */
  onRemoved: () => void;
}

export function PlayerDialog({ player, onRemoved }: Props) {
  const { id, device, part, bot, auto_flip, handicap_ms } = player;
  const { rights, advice, kind } = arrangement.value;
  const before = { ...whoIs(player), part, bot, auto_flip };

  const [draft, setDraft] = useState(before);
  const [allowance, allow] = useState<Allowance>({});
  const close = useClose();

  const change = (changes: Partial<typeof before>) => setDraft({ ...draft, ...changes });
  const fields = { draft, change, seated: player };
  const isGuest = Boolean(device) && !isHere(player);
  const name = personsName(player);

  const save = () => {
    // Only what was changed is sent, so that nothing changed meanwhile elsewhere is put back.
    const changed = Object.entries(draft).filter(
      ([key, now]) => now !== before[key as keyof Draft],
    );
    const changes = { ...Object.fromEntries(changed), ...allowance };

    if (Object.keys(changes).length) ask({ type: "sit", id, ...changes });
    if (!isGuest && !draft.bot && draft.name !== before.name) keepName(draft);
    close();
  };

  const playBy = (isBot: boolean) =>
    change(
      isBot
        ? { bot: bot || advice.free_bots[0] }
        : { bot: 0, person: draft.person || (isGuest ? "" : newId()) },
    );

  const unseat = () => {
    ask({ type: "unseat", id });
    close();
  };

  const remove = () => {
    const loss = lossTo(player);
    if (loss) {
      const title = t("Remove {name}?", { name });
      return openDialog(<Question title={title} warning={loss} yes={t("Remove")} act={unseat} />);
    }
    onRemoved();
    unseat();
  };

  const handOver = () =>
    openDialog(
      <Question
        title={t("Make {name} the host?", { name })}
        warning={t("Only they can give it back.")}
        yes={t("Hand over")}
        act={() => {
          save();
          ask({ type: "configure", owner: device });
        }}
      />,
    );

  const addBeside = () => {
    save();
    ask({ type: "sit", device, help_ms: 0 });
  };

  const now = { help_ms: advice.help_ms[id] ?? 0, handicap_ms };
  const help = { now, asked: allowance, choose: allow };
  const characters = draft.bot > 0 && (
    <Characters
      title={t("Which bot?")}
      own={bot}
      value={draft.bot}
      choose={(bot) => change({ bot })}
    />
  );

  return (
    <Dialog title={t("Player")}>
      <Form act={save}>
        {!isGuest && !draft.bot && screen.value !== "game" && <People {...fields} />}
        <NameAndAnimal {...fields} />
        {rights.owns && kind === "little_one" && !draft.bot && <Part {...fields} />}
        {rights.owns && bot > 0 && characters}
        {rights.owns && !draft.bot && <HelpChoice {...help} />}
        {!draft.bot && (
          <Toggle
            icon="🔄"
            title={t("Flip for me")}
            checked={draft.auto_flip}
            choose={(auto_flip) => change({ auto_flip })}
          />
        )}
        {(rights.owns || bot > 0) && (
          <Folded title={t("More")} open={isGuest || !rights.owns}>
            <Choice
              title={t("Played by")}
              options={[
                { value: false, icon: "🙂", label: t("A person") },
                { value: true, icon: "🤖", label: t("A bot") },
              ]}
              value={draft.bot > 0}
              choose={playBy}
            />
            {rights.owns && !bot && characters}
            {rights.owns && <ExactHandicap {...help} />}
            {isGuest && !rights.no_seat && (
              <Button icon="🙂" onClick={addBeside}>
                {t("Add a person at their device")}
              </Button>
            )}
          </Folded>
        )}
        <Foot done={false}>
          {isGuest && !bot && (
            <Button icon="👑" look="tool" onClick={handOver}>
              {t("Make host")}
            </Button>
          )}
          <Button icon="🚪" look="tool" onClick={remove}>
            {t("Remove from the table")}
          </Button>
          <Button type="submit" look="primary">
            {t("Done")}
          </Button>
        </Foot>
      </Form>
    </Dialog>
  );
}

/** What removing a player costs that seating them again would not put right. */
function lossTo(player: Player) {
  if (!table.value) return "";

  const { setup } = table.value;
  const isLast = playersAt(setup, player.device).length === 1;
  const guestsLoss = isLast
    ? t("They stay out until you let them back in.")
    : t("They can sit down again.");

  const losses = [
    dealtIn(setup).some(({ id }) => id === player.id) && t("A bot plays any cards that they hold."),
    player.wins > 0 && t("Their wins are lost."),
    player.device && !isHere(player) && guestsLoss,
  ];
  return losses.filter(Boolean).join(" ");
}

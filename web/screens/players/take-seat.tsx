/** Asks someone who they are as they sit down at a table. */

import { useState } from "preact/hooks";
import { usualGuest } from "../../state/people.ts";
import { playersAt } from "../../state/seats.ts";
import { choose, newId, settings } from "../../state/store.ts";
import { arrangement, ask, table } from "../../state/table.ts";
import { noteVisit } from "../../state/visits.ts";
import { Button, Form } from "../../ui/controls.tsx";
import { Dialog, Foot, useClose } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";
import { type Draft, isSeated, keepName, NameAndAnimal, Part, People } from "./identity.tsx";

export function TakeSeat() {
  const [draft, setDraft] = useState(firstDraft);
  const close = useClose();
  if (!table.value) return null;

  const { code, setup, device, standing } = table.value;
  const isFirst = !playersAt(setup, device).length;
  const asksPart = standing.kind === "little_one";
  const isUnsaid = asksPart && !draft.part;
  const fields = { draft, change: (changes: Partial<Draft>) => setDraft({ ...draft, ...changes }) };

  const join = () => {
    if (isUnsaid) return;

    const { person, name, animal, part } = draft;
    const terms = part ? { part } : { help_ms: 0, auto_flip: settings.value.oneSwitch };
    ask({ type: "sit", person, name, animal, ...terms });

    if (isFirst) choose({ guest: { person, name, animal } });
    keepName(draft);
    noteVisit(code, { isWatching: false });
    close();
  };

  const watch = () => {
    noteVisit(code, { isWatching: true });
    close();
  };

  return (
    <Dialog title={t("Come and play!")}>
      <Form act={join}>
        {asksPart && <Part {...fields} />}
        <People {...fields} />
        <NameAndAnimal {...fields} />
        {setup.dealt > 0 && <p>{t("A game is under way. You will be in the next one.")}</p>}
        <Foot done={false}>
          <Button type="submit" look="primary" disabled={isUnsaid} autofocus={!asksPart}>
            {t("Join")}
          </Button>
          {isFirst && (
            <Button icon="📺" onClick={watch}>
              {t("Just watch")}
            </Button>
          )}
        </Foot>
      </Form>
    </Dialog>
  );
}

function firstDraft(): Draft {
  const free = arrangement.value.advice.free_animals;
  const usual = usualGuest();
  const who = usual && !isSeated(usual) ? usual : { person: newId(), name: "", animal: "" };

  return { ...who, animal: free.includes(who.animal) ? who.animal : free[0], part: "", bot: 0 };
}

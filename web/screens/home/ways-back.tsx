/** The ways back to the last table, and to games that were left half played. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { backend } from "../../net/backend.ts";
import { goTo } from "../../state/navigation.ts";
import { store } from "../../state/store.ts";
import { forgetGoneTables } from "../../state/visits.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { peopleOf } from "../../ui/players.tsx";
import { dateOf, t } from "../../words/words.ts";

export function WaysBack() {
  const [last, ...earlier] = store.tables.value;

  useEffect(() => {
    forgetGoneTables();
  }, []);

  if (!last) return null;

  return (
    <div class="row">
      <TableLink code={last.code} class="button quiet">
        {t("Back to your table")}
      </TableLink>
      {earlier.some((visit) => visit.isUnfinished) && (
        <Button look="quiet" onClick={() => openDialog(<Unfinished />)}>
          {t("Unfinished games")}
        </Button>
      )}
    </div>
  );
}

function Unfinished() {
  const visits = store.tables.value.filter((visit) => visit.isUnfinished);

  return (
    <Dialog title={t("Unfinished games")}>
      {visits.map(({ code, players, at }) => (
        <TableLink key={code} code={code} class="button plain unfinished">
          {peopleOf(players)}
          <span class="hint">{dateOf(at)}</span>
        </TableLink>
      ))}
    </Dialog>
  );
}

/** It loads no page, which in the app would start the engine again. */
function TableLink({
  code,
  ...rest
}: {
  code: string;
  class: string;
  children: ComponentChildren;
}) {
  const go = (event: MouseEvent) => {
    event.preventDefault();
    goTo(code);
  };

  return <a href={backend.addressOf(code)} onClick={go} {...rest} />;
}

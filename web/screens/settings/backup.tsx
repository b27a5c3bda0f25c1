/** A file of all that this device keeps, against the day that its browser clears it. */

import { Button } from "../../ui/controls.tsx";
import { t } from "../../words/words.ts";
import { FilePicker } from "../decks/bringing.tsx";
import { openSaved, saveBackup } from "../decks/saving.ts";

export function Backup() {
  const open = async (files: File[]) => {
    for (const file of files) await openSaved(file);
  };

  return (
    <fieldset>
      <legend>{t("Backup")}</legend>
      <div class="row">
        <Button icon="💾" onClick={saveBackup}>
          {t("Save a backup")}
        </Button>
        <FilePicker icon="📂" take={open}>
          {t("Open a backup")}
        </FilePicker>
      </div>
      <p class="hint">
        {t(
          "It has your players, stars, decks and photos. A browser may clear them after a week unused.",
        )}
      </p>
    </fieldset>
  );
}

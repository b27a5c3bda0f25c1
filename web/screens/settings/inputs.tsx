/** Choosing whose each key and each controller is. */

import { useState } from "preact/hooks";
import { hasController, takeController } from "../../buttons/own-controllers.ts";
import { giveKey, keyOf, keyPressed } from "../../buttons/own-keys.ts";
import type { Player } from "../../net/types.ts";
import { settings } from "../../state/store.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Avatar, Name } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";

/** Keys that work the page, or that do nothing by themselves. */
const TAKEN = /^(Tab|Escape|Enter| |Shift|Control|Alt|Meta|CapsLock|Dead|F\d)/;

export function Keys({ people }: { people: Player[] }) {
  return (
    <fieldset>
      <legend>{t("Keys")}</legend>
      <div class="row">
        {people.map((player) => (
          <Key key={player.id} player={player} />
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

/** It takes a key only once it has been pressed, so that arrows can pass over it. */
function Key({ player }: { player: Player }) {
  const [isWaiting, wait] = useState(false);

  const remap = (event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isWaiting || TAKEN.test(event.key) || isShortcut) return;

    event.preventDefault();
    giveKey(player, keyPressed(event));
    wait(false);
  };

  return (
    <button
      type="button"
      class="button plain key"
      aria-pressed={isWaiting}
      onClick={(event) => {
        event.currentTarget.focus(); // Safari gives none to a button that is clicked
        wait(true);
      }}
      onKeyDown={remap}
      onBlur={() => wait(false)}
    >
      <Avatar of={player} />
      <Name of={player} />
      <kbd>{keyOf(player)}</kbd>
    </button>
  );
}

export function Controllers({ people }: { people: Player[] }) {
  return (
    <fieldset>
      <legend>{t("Controllers")}</legend>
      <div class="row">
        {people.map((player) => (
          <Button
            key={player.id}
            icon={<Avatar of={player} />}
            aria-pressed={hasController(player)}
            onClick={() => takeController(player)}
          >
            <Name of={player} />
            {hasController(player) && <Icon of="🎮" />}
          </Button>
        ))}
      </div>
      <p class="hint">{t("Choose yourself with your controller. Start pauses.")}</p>
    </fieldset>
  );
}

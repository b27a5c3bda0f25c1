/** Going wherever a code or a link leads. */

import { useState } from "preact/hooks";
import { backend, catalogue } from "../../net/backend.ts";
import { withKey, withSlash } from "../../net/links.ts";
import type { Invitation } from "../../net/types.ts";
import { goTo } from "../../state/navigation.ts";
import { Creature, type Mood } from "../../ui/cast/creature.tsx";
import { Button, Form } from "../../ui/controls.tsx";
import { closeDialogs, Dialog } from "../../ui/dialog.tsx";
import { PlayMark } from "../../ui/icon.tsx";
import { t } from "../../words/words.ts";
import { canInvite } from "../home/invite.tsx";
import "./join.css";

export function Join() {
  return (
    <Dialog title={canInvite() ? t("Join friends") : t("Paste a link")}>
      <Welcomers mood="cheering" />
      <CodeForm words={t("Go")} />
    </Dialog>
  );
}

/** A few of the cast, across a table. */
export function Welcomers({ mood }: { mood: Mood }) {
  return (
    <div class="welcomers">
      {["panda", "fox", "frog"].map((animal) => (
        <Creature key={animal} animal={animal} mood={mood} whole />
      ))}
    </div>
  );
}

export function CodeForm({ words, tried = "" }: { words: string; tried?: string }) {
  const [typed = tried, setTyped] = useState<string | undefined>(undefined);
  const [trouble, setTrouble] = useState("");

  const go = () =>
    backend
      .call("invitation", { typed })
      .then(follow)
      .catch((error) => setTrouble(error.message));

  return (
    <Form act={go}>
      <label class="field way-in">
        {canInvite()
          ? t("The code on your friend’s screen, or their link")
          : t("A link to a table or a deck")}
        <input
          class="code"
          dir="ltr"
          value={typed}
          inputMode={canInvite() ? "numeric" : "url"}
          autocomplete="off"
          autofocus
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setTrouble("");
          }}
        />
      </label>
      {trouble && <p role="alert">{trouble}</p>}
      <Button type="submit" look="primary" icon={<PlayMark />}>
        {words}
      </Button>
    </Form>
  );
}

function follow({ code, key, server, is_whole, deck, order }: Invitation) {
  if (deck || order) return open(deck ? `deck=${deck}` : `order=${order}`);

  const at = server || backend.alone?.friends;
  if (!at && !canInvite()) throw new Error(t("That is not a link. Ask your friend for theirs."));
  if (!is_whole)
    throw new Error(t("A table’s code has six digits. Check it, or ask for the link again."));

  if (at && !isHere(at)) location.assign(withKey(withSlash(at) + code, key));
  else goTo(code, key);
}

/** The first screen follows what its address carries. */
function open(carried: string) {
  closeDialogs();
  goTo("");
  location.hash = carried.replace(/\s/g, "");
}

/** This server's public address leads here too, and only here does this device have its token. */
function isHere(server: string) {
  const own = [new URL(backend.addressOf(), location.href).href, catalogue.guest_address];
  return !backend.alone && own.map(withSlash).includes(withSlash(server));
}

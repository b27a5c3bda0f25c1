/** Inviting friends. The app has no lobby, so it sends its order to a hosted Snap in a link. */

import { useEffect, useState } from "preact/hooks";
import { backend } from "../../net/backend.ts";
import { inAddress, withSlash } from "../../net/links.ts";
import type { Order } from "../../net/types.ts";
import { keepDeck } from "../../state/decks.ts";
import { isStarting, startTable } from "../../state/navigation.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { t } from "../../words/words.ts";

export function canInvite() {
  return backend.alone?.friends !== "";
}

export function invite(planned: Promise<Order>, away: Order["away"] = "") {
  const order = planned.then((order) => ({ ...order, invites: true, away }));

  if (backend.alone) openDialog(<GoOnline friends={backend.alone.friends} order={order} />);
  else startTable(order);
}

function GoOnline({ friends, order }: { friends: string; order: Promise<Order> }) {
  const [link, setLink] = useState<string>();
  const [error, setError] = useState<Error>();
  const address = withSlash(friends);

  useEffect(() => {
    order.then((order) => backend.call("order_link", { order, address })).then(setLink, setError);
  }, [order, address]);

  // A deck of photos cannot come along, but its file can be opened there.
  const to = error ? address : link;

  return (
    <Dialog title={t("Invite friends")}>
      <p>{t("Friends on their own phones meet at our online Snap. It needs the internet.")}</p>
      <p role="status">{error?.message ?? t("Your players, deck and rules come with you.")}</p>
      <a class="button primary" href={to} aria-busy={!to}>
        {to ? t("Go to {host}", { host: new URL(address).host }) : t("Wait…")}
      </a>
    </Dialog>
  );
}

/** Makes the table that the address orders. The order stays there until the table takes its place. */
export function OrderLink() {
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  async function follow() {
    const packed = !backend.alone && inAddress("order");
    if (packed) await startTable(unpacked(packed));
    setFailed(Boolean(packed));
  }

  if (!hasFailed || isStarting.value) return null;

  return (
    <div class="advice">
      <p>{t("The table for your friends could not be made.")}</p>
      <Button onClick={follow}>{t("Try again")}</Button>
    </div>
  );
}

async function unpacked(packed: string): Promise<Order> {
  const order = await backend.call("unpack_order", { packed });

  // With the app's id, the deck might pass for an edit of one that is here.
  return { ...order, deck: order.deck && keepDeck({ ...order.deck, id: "" }) };
}

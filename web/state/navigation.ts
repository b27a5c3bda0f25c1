/** Going to a table and back. The address says where the page is. */

import { computed, signal } from "@preact/signals";
import { backend } from "../net/backend.ts";
import { inAddress, withKey } from "../net/links.ts";
import type { Order } from "../net/types.ts";
import { complain } from "./notice.ts";
import { hangUp, join, session, table, view } from "./table.ts";
import { awaitedPhotos } from "./table-photos.ts";
import { noteVisit, visitTo } from "./visits.ts";

/** A table is being made. */
export const isStarting = signal(false);

const MAP = "#journey";
const isOnMap = signal(false);

/** The round whose last cards have been seen. */
const seenOut = signal<string | undefined>(undefined);

/** Each deal, and each return to the lobby, is another. */
export const round = computed(() => `${table.value?.code} ${table.value?.standing.round}`);

export const screen = computed(() => {
  if (!session.value) return isOnMap.value ? "journey" : "home";
  if (!table.value) return "outside";
  if (!table.value.setup.dealt) return "lobby";
  if (!view.value) return "outside";
  if (awaitedPhotos.value.length && !view.value.winners.length) return "outside";
  return view.value.winners.length && seenOut.value === round.value ? "results" : "game";
});

export function showResults() {
  seenOut.value = round.value;
}

/** Only one table is made, however often it is asked for while that takes. */
export async function startTable(order: Order | Promise<Order>) {
  if (isStarting.value) return;
  isStarting.value = true;

  try {
    goTo(await backend.makeTable(await order));
  } catch (error) {
    complain(error);
  } finally {
    isStarting.value = false;
  }
}

/** With no code, to the first screen. */
export function goTo(code?: string, key?: string) {
  const address = withKey(backend.addressOf(code), key);

  // Another try at the same table keeps the key that this device came with.
  // An order is written over, or going back to it would make a second table.
  const isOrder = inAddress("order");
  if (code !== backend.codeInAddress() && !isOrder) history.pushState(null, "", address);
  else if (key || isOrder) history.replaceState(null, "", address);

  followAddress();
}

export function goToMap() {
  history.pushState(null, "", backend.addressOf() + MAP);
  followAddress();
}

export function followAddress() {
  const [code, left] = [backend.codeInAddress(), session.value?.code];

  if (!code) isOnMap.value = location.hash === MAP;
  if (code) join(code, inAddress("key"));
  else hangUp();

  if (left && left !== code && visitTo(left)?.isPlaying) noteVisit(left, { isPlaying: false });
}

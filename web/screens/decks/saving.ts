/** Snap's own files, as the player meets them. What packs them comes when it is needed. */

import type { Deck } from "../../net/types.ts";
import { deckName } from "../../state/decks.ts";
import { notify } from "../../state/notice.ts";
import { download } from "../../ui/download.ts";
import { isolated } from "../../ui/players.tsx";
import { t } from "../../words/words.ts";
import { isKept, notKept } from "./warning.tsx";

/** Where a zip file has the name of its first part. */
const FIRST_NAME = 30;

export async function saveDeck(deck: Deck) {
  const { deckFile } = await files();
  download(`${deckName(deck)}.snapdeck`, await deckFile(deck));
}

export async function saveBackup() {
  const { backupFile } = await files();
  const today = new Date().toLocaleDateString("sv"); // which writes the year first
  download(`Snap ${today}.snapbackup`, await backupFile());
}

export async function isSaved(file: File) {
  const start = await file.slice(FIRST_NAME, FIRST_NAME + 37).text();
  return /\.snap(deck|backup)$/i.test(file.name) || /^snap-[0-9a-f]{32}$/.test(start);
}

/** Gives the deck, if the file is of one. */
export async function openSaved(file: File) {
  if (!(await isSaved(file))) throw new Error(t("This is not a deck or a backup that Snap saved."));

  const { addFile } = await files();
  const { decks, isBackup } = await addFile(file);
  const deck = isBackup ? undefined : decks[0];

  if (!isKept()) notify(notKept());
  else if (deck) notify(t("“{name}” is among your decks.", { name: isolated(deckName(deck)) }));
  else notify(t("The backup has been added to what is on this device."));
  return deck;
}

function files() {
  return import("../../state/backup.ts").catch(() => {
    throw new Error(t("Snap is not answering. Check the Wi-Fi, and try again."));
  });
}

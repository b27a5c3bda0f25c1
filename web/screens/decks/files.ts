/** A file as the text of a list. It is opened on the device, by libraries that come when needed. */

import { catalogue } from "../../net/backend.ts";
import { t } from "../../words/words.ts";
import type { Opened } from "./draft.ts";

const WORKBOOK = /^(80,75,3,4|208,207,17,224)$/;
const UTF_16 = /^(255,254|254,255)/;

export async function openFile(file: Blob): Promise<Opened> {
  if (file.size > catalogue.largest_file) throw tooLarge();

  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = bytes.slice(0, 4).join();

  if (WORKBOOK.test(start)) {
    const { firstSheet } = await library(import("./workbook.ts"));
    return (await firstSheet(bytes)) ?? Promise.reject(tooLarge());
  }

  const { detect } = await library(import("chardetng-wasm"));
  const encoding = detect(bytes);
  const guess = t(
    "This file does not say how its letters are stored, so {encoding} is a guess. If any look wrong, save it as “CSV UTF-8”.",
    { encoding },
  );

  const isKnown = encoding === "UTF-8" || UTF_16.test(start);
  return { list: await textOf(file, encoding), notes: isKnown ? [] : [guess] };
}

function tooLarge() {
  return new Error(t("This file is too large for a list. Copy and paste its rows."));
}

function library<Module>(coming: Promise<Module>) {
  return coming.catch(() => {
    throw new Error(t("Snap could not load what opens this file. Reload, or copy and paste it."));
  });
}

/** Unlike a TextDecoder, this heeds the mark with which a spreadsheet begins UTF-16. */
function textOf(file: Blob, encoding: string) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

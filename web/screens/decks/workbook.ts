/** A workbook's first sheet as a list, with its numbers as the sheet shows them. */

import { unzipSync } from "fflate";
import { dateToSerial, formatValue, readXlsx, type Sheet } from "hucre";
import { catalogue } from "../../net/backend.ts";
import { t } from "../../words/words.ts";
import type { Opened } from "./draft.ts";

/** Nothing, if it is too large. */
export async function firstSheet(bytes: Uint8Array): Promise<Opened | undefined> {
  const sheets = await sheetsOf(bytes).catch(() => []);
  if (!sheets) return;

  const [first, ...others] = sheets.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  if (!first) {
    throw new Error(
      t("This file cannot be read. Save it as .xlsx or “CSV UTF-8”, or copy and paste it."),
    );
  }

  const note = t("Only the first sheet, “{name}”, is read.", { name: first.name.slice(0, 40) });
  const list = listOf(first);
  if (list !== undefined) return { list, notes: others.length ? [note] : [] };
}

/** The reader stops unpacking a part at the size that it claims. */
async function sheetsOf(bytes: Uint8Array) {
  let claimed = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      // The reader takes a claim of nothing for no limit. Nothing packs into two bytes or so.
      claimed += originalSize || (size > 16 ? Number.POSITIVE_INFINITY : 0);
      return false;
    },
  });

  if (claimed <= catalogue.largest_unpacked) {
    return (await readXlsx(bytes, { readStyles: true })).sheets;
  }
}

/** Each row ends in a tab, so that a sheet of one column is not parted at its commas. */
function listOf({ rows, cells }: Sheet) {
  let list = "";

  for (const [row, values] of rows.entries()) {
    const last = values.findLastIndex((value) => value !== null);

    for (const [column, value] of values.slice(0, last + 1).entries()) {
      const format = cells?.get(`${row},${column}`)?.style?.numFmt ?? "General";
      const plain = value instanceof Date ? dateToSerial(value) : (value ?? "");
      const shown = typeof plain === "string" ? plain : formatValue(plain, format).trim();

      list += /^"|[\t\r\n]/.test(shown) ? `"${shown.replaceAll('"', '""')}"\t` : `${shown}\t`;
      if (list.length > 2 * catalogue.longest_list) return;
    }
    list += "\n";
  }
  return list;
}

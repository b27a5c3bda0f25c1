import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { type Backend, chooseBackend } from "../../web/net/backend.ts";
import { firstSheet } from "../../web/screens/decks/workbook.ts";

const WORKBOOK = new Uint8Array(readFileSync("tests/samples/workbook.xlsx"));
const SHEET = "xl/worksheets/sheet2.xml";
const limits = { longest_list: 1000, largest_unpacked: 100_000 };

await chooseBackend({ catalogue: () => Promise.resolve(limits) } as unknown as Backend);

function workbookWith(change: (sheet: string) => string) {
  const parts = unzipSync(WORKBOOK);
  const sheet = new TextEncoder().encode(change(new TextDecoder().decode(parts[SHEET])));
  return { file: zipSync({ ...parts, [SHEET]: sheet }), size: sheet.length };
}

Deno.test("a workbook gives its first shown sheet as it looks", async () => {
  assert.deepEqual(await firstSheet(WORKBOOK), {
    list:
      '\n\tQuestion\tAnswer\t\n\ta half\t50%\t\n\t"half past\nthree"\t03:30\t\n' +
      '\t"""3 × 4"", says Zoë"\t12\t\n\ta tenth\t0.1\t\n',
    notes: ["Only the first sheet, “Week 1”, is read."],
  });
});

Deno.test("one that swells is refused, whatever size it claims", async () => {
  const { file, size } = workbookWith((sheet) => sheet + " ".repeat(limits.largest_unpacked));
  assert.equal(await firstSheet(file), undefined);

  const claiming = (claim: number) => {
    const view = new DataView(file.slice().buffer);
    for (let at = 0; at < file.length - 4; at++) {
      if (view.getUint32(at, true) === size) view.setUint32(at, claim, true);
    }
    return firstSheet(new Uint8Array(view.buffer));
  };
  assert.equal(await claiming(0), undefined);
  await assert.rejects(claiming(5000), /cannot be read/);
});

Deno.test("a damaged one is read or refused", async () => {
  const outcomes = new Set();
  let seed = 1;
  const below = (most: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % most;
  };

  for (let turn = 0; turn < 100; turn++) {
    const cut = workbookWith((sheet) => {
      const at = below(sheet.length);
      return sheet.slice(0, at) + '<>"9Z&'[below(6)] + sheet.slice(at + below(3));
    });

    for (const file of [cut.file, WORKBOOK.with(below(WORKBOOK.length), below(256))]) {
      const refused = (error: Error) => error.message.split(".")[0];
      outcomes.add(await firstSheet(file).then(() => "read", refused));
    }
  }
  assert.deepEqual(outcomes, new Set(["read", "This file cannot be read"]));
});

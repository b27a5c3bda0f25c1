/** The backend that is this device: Python in a worker, and the browser's storage. */

import type { Backend } from "../net/backend.ts";
import { askEngine, connect } from "./engine.ts";

export const appBackend: Backend = {
  catalogue: async () => RELEASE.catalogue,
  call: askEngine,
  makeTable: (order) => askEngine("table", order),
  async existing(codes) {
    const stored = await askEngine<string[]>("codes");
    return codes.filter((code) => stored.includes(code));
  },
  connect,
  scores: () => askEngine("scores"),
  record: async () =>
    new Blob([JSON.stringify(await askEngine("record"))], { type: "application/json" }),
  wordIn: async () => null,
  addressOf: (code) => (code ? `./?table=${code}` : "./"),
  codeInAddress: () => new URLSearchParams(location.search).get("table") ?? "",
  alone: { friends: RELEASE.friends },
};

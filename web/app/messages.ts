/** What the page and its worker say to each other. */

import type { Hello, Request } from "../net/types.ts";
import type { Trouble } from "./storage.ts";

export type Cause = "download" | "gone" | "browser" | "engine" | "storage";

export type EngineState =
  { is: "loading"; share: number } | { is: "starting" | "ready" } | { is: "failed"; cause: Cause };

export interface Question {
  id: number;
  name: string;
  given: object;
}

export interface ToWorker {
  question?: Question;
  /** Lines are numbered, so that late news of one is not taken for the next one's. */
  join?: { line: number; code: string; hello: Hello };
  request?: Request;
  leave?: true;
}

export interface FromWorker {
  state?: EngineState;
  reply?: { id: number; text: string };
  line?: number;
  news?: string;
  hungUp?: true;
  /** Sent when it changes. `isAhead` while any table is ahead of storage. */
  saving?: { trouble?: Trouble; isAhead: boolean };
}

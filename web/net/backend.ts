/** Where Python runs: on a server, or in this browser's worker. The page cannot tell which. */

import { said } from "../words/words.ts";
import type { Calls, Catalogue, Hello, News, Order, Refusal, Request, Score } from "./types.ts";

/** A promise that fails does so with a sentence to show to the player. */
export interface Backend {
  catalogue(): Promise<Catalogue>;
  call<Name extends keyof Calls>(
    name: Name,
    given: Calls[Name]["given"],
  ): Promise<Calls[Name]["answer"]>;

  /** Gives the table's code. */
  makeTable(order: Order): Promise<string>;
  /** Those of the codes whose tables it still has. It fails if it cannot tell. */
  existing(codes: string[]): Promise<string[]>;
  connect(code: string, hello: Hello, listener: Listener): Line;
  scores(code: string): Promise<Score[]>;
  record(code: string): Promise<Blob>;
  /** Only where the catalogue offers words. With no clip, it wakes the recogniser. */
  wordIn(code: string, clip?: Int16Array<ArrayBuffer>): Promise<string | null>;
  /** Only where other devices can join. */
  photos?: Courier;

  /** The page's own address, in which no code means the first screen. */
  addressOf(code?: string): string;
  codeInAddress(): string;
  /** Only where no other device can join: the address of a Snap where they can, if any. */
  alone?: { friends: string };
}

/** Carries a table's photos, by their names, between its devices. */
export interface Courier {
  /** Those that the table needs and that have not been sent, the most urgent first. */
  lacking(code: string): Promise<string[]>;
  fetch(code: string, name: string): Promise<Uint8Array<ArrayBuffer>>;
  send(code: string, name: string, photo: Uint8Array<ArrayBuffer>): Promise<unknown>;
}

/** One connection to a table. It starts with the hello, and drops what it cannot send. */
export interface Line {
  send(request: Request): void;
  close(): void;
}

export interface Listener {
  hear(news: News): void;
  /** The line is dead. `why` is a sentence, if the backend knows better than "Reconnecting…". */
  lost(why?: string): void;
}

/** Python said no, so asking again will not help. */
export class Refused extends Error {
  code;

  constructor(refusal: Refusal) {
    super(said(refusal));
    this.code = refusal.code;
  }
}

export let backend: Backend;
export let catalogue: Catalogue;

/** Nothing can be drawn until this is done. */
export async function chooseBackend(chosen: Backend) {
  backend = chosen;
  catalogue = await chosen.catalogue();
}

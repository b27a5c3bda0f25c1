/** This page's conversation with one table, over as many lines as it takes. */

import { signal } from "@preact/signals";
import { said } from "../words/words.ts";
import { backend, type Line } from "./backend.ts";
import type { Ask, Change, Done, Hello, News, Pong, Request, Standing } from "./types.ts";

const RETRY_MS = [200, 500, 1000, 2000, 3000];

/** After "lost" the session joins again by itself, and the table starts over with a welcome. */
export type Heard = Exclude<News, Pong | Done> | { type: "lost"; why?: string };

export class Session {
  /** What has been asked and is not known to be done, oldest first. */
  readonly open = signal<Ask[]>([]);

  #line?: Line;
  #stage: "outside" | "welcomed" | "in" = "outside";
  #wasIn = false;
  /** As the table was last told. */
  #isVisible = true;
  #standing = { done: 0, round: 0 };
  #asked = 0;
  #tries = 0;
  #timer?: ReturnType<typeof setTimeout>;
  /** Why the table would not have this line, such as too many connections. */
  #refusal?: string;
  #ended = new AbortController();

  constructor(
    readonly code: string,
    private readonly pass: Pick<Hello, "token" | "key">,
    private readonly tell: (heard: Heard) => void,
  ) {
    const { signal } = this.#ended;

    addEventListener("online", () => this.#hurry(), { signal });
    document.addEventListener("visibilitychange", () => this.#look(), { signal });
    this.#connect();
  }

  /** For what would mean nothing a moment later, such as a flip. It is lost with the line. */
  send(request: Request) {
    if (this.#stage === "in") this.#line?.send(request);
  }

  /** It is done once or refused, however often the line drops. */
  ask(request: Change) {
    // Someone who sees nothing happen presses again.
    const open = this.open.peek();
    if (JSON.stringify(open.at(-1)?.request) === JSON.stringify(request)) return;

    const { done, round } = this.#standing;
    this.#asked = Math.max(this.#asked, done) + 1;

    const ask: Ask = { type: "ask", number: this.#asked, round, request };
    this.open.value = [...open, ask];
    this.send(ask);
  }

  end() {
    this.#ended.abort();
    this.#hangUp();
  }

  #connect() {
    this.#isVisible = !document.hidden;
    const hello: Hello = { type: "hello", ...this.pass, visible: this.#isVisible, page: true };

    this.#hangUp();
    this.#line = backend.connect(this.code, hello, {
      hear: (news) => this.#hear(news),
      lost: (why) => this.#retry(why),
    });
  }

  #hear(news: News) {
    if (news.type === "pong") return;
    if (news.type === "done") return this.#close(news.number);

    if (news.type === "refusal") {
      // The "other tab" that the table speaks of is this one's dead line.
      const isReturning = this.#wasIn && this.#stage === "welcomed";
      if (isReturning && news.code === "taken_over") return;

      if (news.final) {
        this.end();
      } else if (this.#stage === "outside") {
        this.#refusal = said(news);
        return;
      }
    }

    if (news.type === "welcome") this.#stage = "welcomed";
    if (news.type === "standing") this.#stand(news);
    this.tell(news);
  }

  #stand(standing: Standing) {
    this.#standing = standing;
    if (this.#stage === "in") return;

    [this.#stage, this.#wasIn, this.#tries] = ["in", true, 0];
    this.#look();
    for (const ask of this.open.peek()) this.send(ask);
  }

  #close(number: number) {
    this.open.value = this.open.peek().filter((ask) => ask.number > number);
  }

  #look() {
    const visible = !document.hidden;
    if (visible) this.#hurry();
    if (this.#stage !== "in" || visible === this.#isVisible) return;

    this.#isVisible = visible;
    this.send({ type: "visible", visible });
  }

  /** The device has woken, or found a network. */
  #hurry() {
    if (!this.#line) this.#connect();
  }

  #retry(why = this.#refusal) {
    this.#hangUp();
    this.#timer = setTimeout(() => this.#connect(), RETRY_MS[this.#tries++] ?? RETRY_MS.at(-1));
    this.tell({ type: "lost", why });
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#line?.close();
    [this.#line, this.#stage, this.#refusal] = [undefined, "outside", undefined];
  }
}

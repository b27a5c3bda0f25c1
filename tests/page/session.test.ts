import assert from "node:assert/strict";
import { chooseBackend } from "../../web/net/backend.ts";
import { serverBackend } from "../../web/net/server.ts";
import { Session } from "../../web/net/session.ts";

const JOIN = { type: "sit", animal: "frog" } as const;
const DEAL = { type: "host", do: "deal" } as const;
const REAL = { setTimeout, clearTimeout, fetch, WebSocket };

/** A session over sockets on a virtual clock. The test plays the network and the table. */
function test(name: string, body: (it: Awaited<ReturnType<typeof connect>>) => unknown) {
  Deno.test({ name, sanitizeOps: false }, async () => {
    const it = await connect();
    try {
      await body(it);
    } finally {
      it.session.end();
      Object.assign(globalThis, REAL);
    }
  });
}

class Wire {
  static all: Wire[] = [];
  OPEN = 1;
  readyState = 0;
  said: { type: string; number?: number; visible?: boolean }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    Wire.all.push(this);
  }
  send(text: string) {
    this.said.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
}

async function connect() {
  const timers = new Map<number, { at: number; act: () => void }>();
  const page = Object.assign(new EventTarget(), { hidden: false });
  const server = { isUp: true };
  let [now, count] = [0, 0];

  Wire.all = [];
  Object.defineProperty(globalThis, "location", {
    value: { href: "http://snap.test/" },
    configurable: true,
  });
  Object.assign(globalThis, {
    document: page,
    WebSocket: Wire,
    fetch: () =>
      server.isUp ? Promise.resolve({ ok: true, json: async () => ({}) }) : Promise.reject(),
    setTimeout: (act: () => void, ms: number) =>
      timers.set(++count, { at: now + ms, act }) && count,
    clearTimeout: (id: number) => timers.delete(id),
  });
  await chooseBackend(serverBackend(() => "token"));

  const heard: { type: string; why?: string }[] = [];
  const session = new Session("123456", { token: "token" }, (news) => heard.push(news));
  const wire = () => Wire.all.at(-1) as Wire;

  const tell = (...news: object[]) => {
    for (const each of news) wire().onmessage?.({ data: JSON.stringify(each) });
  };
  const open = () => {
    wire().readyState = 1;
    wire().onopen?.();
  };
  const greet = (done = 0, round = 0) => {
    open();
    tell({ type: "welcome" }, { type: "standing", done, round });
  };
  const pass = async (ms: number) => {
    for (const end = now + ms; now < end; now += 100) {
      for (const [id, { at, act }] of [...timers]) if (at <= now && timers.delete(id)) act();
      for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    }
  };
  const drop = () => {
    wire().onclose?.();
    return pass(400);
  };
  const said = (type: string) => wire().said.filter((message) => message.type === type);

  return { session, heard, page, server, tell, open, greet, pass, drop, said };
}

// These two come first, since a network that has once carried a socket is never blamed.
test("a server that is down is not blamed on the network", async ({ server, heard, pass }) => {
  server.isUp = false;
  await pass(60_000);
  assert.ok(heard.length > 3 && heard.every(({ why }) => !why));
});

test("a network that swallows sockets is named", async ({ heard, pass }) => {
  await pass(80_000);
  assert.match(heard.at(-1)?.why ?? "", /WebSockets/);
});

test("an outage is not blamed on a network that has carried a socket", async (it) => {
  it.greet();
  await it.pass(120_000);
  assert.ok(Wire.all.length > 4 && it.heard.every(({ why }) => !why));
});

test("a quiet socket is kept while it answers its pings, and no longer", async (it) => {
  it.greet();
  for (let pings = 1; pings < 4; pings++) {
    await it.pass(4100);
    assert.equal(it.said("ping").length, pings);
    it.tell({ type: "pong" });
  }

  assert.equal(Wire.all.length, 1);
  await it.pass(8500);
  assert.equal(Wire.all.length, 2);
});

test("a request keeps its number and its round until it is done, over any drops", async (it) => {
  it.greet(7, 2);
  it.session.ask(JOIN);
  await it.drop();
  it.session.ask(DEAL);
  it.session.ask(DEAL);
  it.session.send({ type: "flip", seat: 0, showing: 1 });

  it.greet(8, 3);
  assert.deepEqual(Wire.all[1].said.slice(1), [
    { type: "ask", number: 8, round: 2, request: JOIN },
    { type: "ask", number: 9, round: 2, request: DEAL },
  ]);

  it.tell({ type: "done", number: 8 });
  await it.drop();
  it.greet(8, 3);
  assert.deepEqual(it.said("ask"), Wire.all[1].said.slice(2));
});

test("a busy table says why between tries, and a final refusal ends them", async (it) => {
  it.open();
  it.tell({ type: "refusal", reason: "Full." });
  await it.drop();
  assert.deepEqual(it.heard, [{ type: "lost", why: "Full." }]);

  it.open();
  it.tell({ type: "refusal", reason: "Gone.", final: true });
  await it.pass(60_000);
  assert.equal(Wire.all.length, 2);
});

test("a device's own dead socket is not taken for another tab", async (it) => {
  const takenOver = { type: "refusal", code: "taken_over", reason: "" };
  const refusals = () => it.heard.filter(({ type }) => type === "refusal").length;

  for (const _ of ["from another tab", "from itself"]) {
    it.open();
    it.tell({ type: "welcome" }, takenOver, { type: "standing", done: 0, round: 0 });
    assert.equal(refusals(), 1);
    await it.drop();
  }
});

test("the table learns that the page was hidden while it knocked", (it) => {
  it.open();
  it.page.hidden = true;
  it.page.dispatchEvent(new Event("visibilitychange"));

  it.tell({ type: "welcome" }, { type: "standing", done: 0, round: 0 });
  assert.deepEqual(it.said("visible"), [{ type: "visible", visible: false }]);
});

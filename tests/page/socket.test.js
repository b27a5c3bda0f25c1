import assert from "node:assert/strict";
import { test } from "node:test";
import { TableSocket } from "../../src/playsnap/web/client/socket.js";
import { playerOf, settled } from "./fakes.js";

const [FOX, PANDA] = [playerOf(1, "Fox", "here"), playerOf(2, "Panda", "there")];
const LOBBY = [{ type: "setup", players: [FOX, PANDA], dealt: 0, owner: "here" }];
const JOIN = { type: "sit", animal: "frog" };
const order = (deed) => ({ type: "host", do: deed });

function lobbyOf(...players) {
  return [{ ...LOBBY[0], players }];
}

function game(view) {
  return [
    { ...LOBBY[0], dealt: 2 },
    { type: "view", ...view },
  ];
}

/** A socket on a virtual clock. The test plays the network and the table. */
function connect(t, { isServerUp = true } = {}) {
  const wires = [];
  const heard = [];
  const window = new EventTarget();

  globalThis.document = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.WebSocket = class {
    static OPEN = 1;
    said = [];

    constructor() {
      wires.push(this);
    }
    send(text) {
      this.said.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
  };
  t.mock.timers.enable({ apis: ["setTimeout"] });

  const hear = (message) => heard.push(message);
  const line = {
    wires,
    heard,
    window,
    send: new TableSocket("ws://snap.test", hear, async () => isServerUp).send,
    said: (type) => wires.at(-1).said.filter((message) => message.type === type),
    errands: () => wires.at(-1).said.filter(({ type }) => !["hello", "ping"].includes(type)),
    lastWord: () => heard.at(-1).why ?? heard.at(-1).reason,

    tell(...news) {
      for (const each of news) wires.at(-1).onmessage({ data: JSON.stringify(each) });
    },
    open() {
      wires.at(-1).readyState = 1;
      wires.at(-1).onopen();
    },
    letIn(greeting) {
      line.open();
      line.tell({ type: "welcome", device: "here" }, ...greeting, { type: "pong" });
    },
    async wait(ms) {
      for (let waited = 0; waited < ms; waited += 100) {
        t.mock.timers.tick(100);
        await settled();
      }
    },
    async drop() {
      wires.at(-1).onclose();
      await line.wait(200);
    },
  };
  return line;
}

const STILL = {
  "the lobby": LOBBY,
  "a pause": game({ paused: "host" }),
  "the results": game({ winners: [0] }),
  "a game": game({}),
};

for (const [place, greeting] of Object.entries(STILL)) {
  test(`a socket that dies silently in ${place} is made afresh`, async (t) => {
    const line = connect(t);
    line.letIn(greeting);

    await line.wait(8200);
    assert.equal(line.lastWord(), "Reconnecting…");
    assert.equal(line.wires.length, 2);
  });
}

test("a quiet socket that answers its pings is kept", async (t) => {
  const line = connect(t);
  line.letIn(LOBBY);

  for (let pings = 2; pings < 6; pings++) {
    await line.wait(7000);
    assert.equal(line.said("ping").length, pings);
    line.tell({ type: "pong" });
  }
  assert.equal(line.wires.length, 1);
});

test("waking pings at once, and finding a network tries at once", async (t) => {
  const line = connect(t);
  line.letIn(LOBBY);

  document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual(line.wires[0].said.slice(2), [
    { type: "visible", visible: true },
    { type: "ping" },
  ]);

  await line.wait(4000);
  line.window.dispatchEvent(new Event("online"));
  assert.equal(line.wires.length, 2);
  await line.wait(1000);
  assert.equal(line.wires.length, 2);
});

test("pressing again and again does not put off noticing", async (t) => {
  const line = connect(t);
  line.letIn(LOBBY);

  for (let presses = 0; presses < 5; presses++) {
    line.send(order("deal"));
    await line.wait(1000);
  }
  assert.equal(line.lastWord(), "Reconnecting… What you asked for is not done yet.");

  line.letIn(LOBBY);
  assert.deepEqual(line.errands(), [order("deal")]);
});

test("a filter that swallows sockets is named within 15 s", async (t) => {
  const line = connect(t);
  await line.wait(11_000);
  assert.match(line.lastWord(), /may block WebSockets/);
});

test("a server that is down is not blamed on a filter", async (t) => {
  const line = connect(t, { isServerUp: false });
  await line.wait(30_000);
  assert.deepEqual([...new Set(line.heard.map(({ why }) => why))], ["Connecting…"]);
});

test("a table that is full says so between tries, and a final refusal ends them", async (t) => {
  const line = connect(t);
  line.open();
  line.tell({ type: "refusal", reason: "Full." });
  await line.drop();
  assert.deepEqual(line.heard, [{ type: "lost", why: "Full." }]);

  line.open();
  line.tell({ type: "refusal", reason: "Locked.", final: true });
  line.window.dispatchEvent(new Event("online"));
  await line.wait(20_000);
  assert.equal(line.lastWord(), "Locked.");
  assert.equal(line.wires.length, 2);
});

const KNOCKING = { type: "knocking", animal: "fox", number: 42 };

test("a device that knocks asks for nothing until it has been let in and greeted", async (t) => {
  const line = connect(t);
  line.send(JOIN);
  line.open();
  line.tell(KNOCKING, { type: "pong" });
  await line.wait(4000);

  line.tell({ type: "welcome", device: "here" }, ...lobbyOf(PANDA), { type: "pong" });
  assert.deepEqual(line.errands(), []);
  line.tell({ type: "pong" });
  assert.deepEqual(line.errands(), [JOIN]);
});

test("a device whose host goes while it knocks says so, and tries again", async (t) => {
  const line = connect(t);
  line.open();
  line.tell(KNOCKING, { type: "pong" }, { type: "refusal", reason: "Away." });
  await line.drop();

  assert.deepEqual(line.heard, [KNOCKING, { type: "lost", why: "Away." }]);
  assert.equal(line.wires.length, 2);
});

test("a device's own dead socket is not taken for another tab", async (t) => {
  const line = connect(t);
  const greeting = [{ type: "refusal", reason: "Taken over." }, ...LOBBY];

  line.letIn(greeting);
  await line.drop();
  line.letIn(greeting);
  assert.equal(line.heard.filter(({ type }) => type === "refusal").length, 1);
});

const RENAME = { type: "sit", id: 1, name: "Ada" };
const HAND_OVER = { type: "configure", owner: "there" };
const FROG = playerOf(3, "Frog", "here");
const [PAUSED, OVER] = [game({ showing: 5, paused: "host" }), game({ showing: 6, winners: [0] })];
const LATER = game({ showing: 40, paused: "away" });

/** What was asked, how the table stood before and after the gap, and what must come of it. */
const GAPS = {
  "a Join that was lost": [JOIN, LOBBY, LOBBY, "again"],
  "a Join that got through": [JOIN, LOBBY, lobbyOf(FOX, PANDA, FROG), "done"],
  "a Join while another sat": [JOIN, LOBBY, lobbyOf(FOX, PANDA, { ...FROG, device: "x" }), "again"],
  "a Join that missed the deal": [JOIN, LOBBY, PAUSED, "again"],
  "a guest's seat that got through": [
    { type: "sit", device: "there" },
    LOBBY,
    lobbyOf(FOX, PANDA, { ...FROG, device: "there" }),
    "done",
  ],
  "a Don’t wait that got through": [order("hurry"), PAUSED, LATER, "done"],
  "a rename that was lost": [RENAME, LOBBY, LOBBY, "again"],
  "a rename that got through": [RENAME, LOBBY, lobbyOf({ ...FOX, name: "Ada" }), "done"],
  "a handover that got through": [HAND_OVER, LOBBY, [{ ...LOBBY[0], owner: "there" }], "done"],
  "a removal that got through": [{ type: "unseat", id: 2 }, LOBBY, lobbyOf(FOX), "done"],
  "a removal that missed its game": [{ type: "unseat", id: 2 }, OVER, LATER, "too late"],
  "an End now that was lost": [order("count"), PAUSED, PAUSED, "again"],
  "an End now that got through": [order("count"), PAUSED, OVER, "done"],
  "an End now that missed its game": [order("count"), PAUSED, LATER, "too late"],
  "a Play again that was lost": [order("deal"), OVER, OVER, "again"],
  "a Play again that got through": [order("deal"), OVER, LATER, "done"],
  "a Deal that missed a game": [order("deal"), LOBBY, lobbyOf({ ...FOX, wins: 1 }), "too late"],
  "a call": [{ type: "call" }, PAUSED, PAUSED, "done"],
};

for (const [name, [request, before, after, fate]] of Object.entries(GAPS)) {
  for (const isKnownDead of [false, true]) {
    test(`${name}, on a socket ${isKnownDead ? "known" : "not known"} to be dead`, async (t) => {
      const line = connect(t);
      line.letIn(before);

      if (!isKnownDead) line.send(request);
      await line.drop();
      if (isKnownDead) line.send(request);
      line.letIn(after);

      assert.deepEqual(line.errands(), fate === "again" ? [request] : []);
      assert.equal(/was not done/.test(line.lastWord()), fate === "too late");
    });
  }
}

test("a new table is set up whole, though the socket dies half way through", async (t) => {
  const line = connect(t);
  const opening = [
    { type: "sit" },
    { type: "sit", bot: 1 },
    { type: "sit", bot: 2 },
    order("deal"),
  ];

  for (const request of opening) line.send(request);
  line.letIn(lobbyOf());
  assert.deepEqual(line.errands(), opening);

  line.tell(...lobbyOf(FOX), { type: "pong" });
  await line.drop();
  line.letIn(lobbyOf(FOX, { ...PANDA, device: "" }));
  assert.deepEqual(line.errands(), opening.slice(2));
});

/** The backend that is a Snap server. Addresses are relative, so a sub-path works. */

import { said, t } from "../words/words.ts";
import { type Backend, type Line, type Listener, Refused } from "./backend.ts";
import type { Hello } from "./types.ts";

const REFUSALS_AS_JSON = "application/vnd.snap+json";
const TOO_MANY = 429; // this status and those above it may pass
const ANSWER_MS = 20_000;

/** How long a socket may take to open: briefly at first, and then enough for the slowest line. */
const CONNECT_MS = [5000, 5000, 15_000];

/** A locked phone loses its socket without being told, so a silence is met with a ping. */
const QUIET_MS = 4000;

/** Fewer silent sockets than this may only mean that the server has just come back. */
const BLOCKED_TRIES = 3;

let silentTries = 0;
/** Those of them during which the server answered other requests. */
let blockedTries = 0;
let hasConnected = false;

export function serverBackend(token: () => string): Backend {
  const askAs = (path: string, options?: RequestInit) => {
    const headers = { Accept: REFUSALS_AS_JSON, Authorization: `Bearer ${token()}` };
    return ask(path, { ...options, headers });
  };
  const post = (path: string, body?: BodyInit) => json(askAs(path, { method: "POST", body }));

  return {
    catalogue: () => json(ask("page/catalogue")),
    call: (name, given) => post(`page/${name}`, JSON.stringify(given)),
    makeTable: (order) => post("page/tables", JSON.stringify(order)),
    existing: (codes) => post("page/existing", JSON.stringify({ codes })),
    connect,
    scores: (code) => json(askAs(`v1/tables/${code}/scores`)),
    record: async (code) => (await askAs(`v1/tables/${code}/record`)).blob(),
    wordIn: async (code, clip) => (await post(`v1/tables/${code}/hear`, clip)).word,
    photos: {
      lacking: (code) => json(askAs(`page/tables/${code}/photos`)),
      fetch: async (code, name) =>
        new Uint8Array(await (await askAs(`page/tables/${code}/photos/${name}`)).arrayBuffer()),
      send: (code, name, body) =>
        askAs(`page/tables/${code}/photos/${name}`, { method: "PUT", body }),
    },
    addressOf: (code) => code || "./",
    codeInAddress: () => location.pathname.split("/").at(-1) ?? "",
  };
}

function connect(code: string, hello: Hello, listener: Listener): Line {
  const address = new URL(`v1/tables/${code}/socket`, location.href);
  const socket = new WebSocket(address.href.replace("http", "ws"));
  let timer = setTimeout(giveUp, CONNECT_MS[silentTries] ?? CONNECT_MS.at(-1));
  let isSilent = true;

  const line: Line = {
    send: (request) => socket.readyState === socket.OPEN && socket.send(JSON.stringify(request)),
    close() {
      clearTimeout(timer);
      Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    },
  };

  socket.onopen = () => line.send(hello);
  socket.onclose = giveUp;
  socket.onmessage = ({ data }) => {
    [isSilent, hasConnected, silentTries, blockedTries] = [false, true, 0, 0];
    clearTimeout(timer);
    timer = setTimeout(ping, QUIET_MS);
    listener.hear(JSON.parse(data));
  };

  function ping() {
    line.send({ type: "ping" });
    timer = setTimeout(giveUp, QUIET_MS);
  }

  function giveUp() {
    line.close();
    if (isSilent) lookForBlock();
    listener.lost(blockedTries < BLOCKED_TRIES ? undefined : blocked());
  }

  return line;
}

/** A network that has carried a socket does not block them. */
async function lookForBlock() {
  silentTries++;
  const isUp = !hasConnected && (await ask("health").catch(() => false));
  blockedTries = isUp && !hasConnected ? blockedTries + 1 : 0;
}

function blocked() {
  return t(
    "Snap’s server answers, but the game cannot get through. This network may block WebSockets, as some schools and offices do. Try another Wi-Fi, or mobile data.",
  );
}

async function ask(path: string, options?: RequestInit) {
  const signal = AbortSignal.timeout(ANSWER_MS);
  const response = await fetch(path, { ...options, signal }).catch(unanswered);
  if (response.ok) return response;

  // Anything else is a proxy's, with the server away behind it.
  const refusal = await response.json().catch(unanswered);
  if (refusal.type !== "refusal") unanswered(refusal);
  throw response.status < TOO_MANY ? new Refused(refusal) : new Error(said(refusal));
}

async function json(response: Promise<Response>) {
  return (await response).json().catch(unanswered);
}

function unanswered(cause: unknown): never {
  throw new Error(t("Snap is not answering. Check the Wi-Fi, and try again."), { cause });
}

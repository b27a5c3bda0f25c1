/** The backend that is a Snap server. Addresses are relative, so a sub-path works. */

import { callsThrough } from "./calls.js";
import { keyIn, withKey } from "./links.js";
import { prefs } from "./prefs.js";
import { TableSocket } from "./socket.js";

/** @import { Backend } from "./backend.js" */

/** @type {Backend} */
export const serverBackend = {
  catalogue: () => json(ask("page/catalogue")),

  ...callsThrough((name, given) =>
    json(ask(`page/${name}`, { method: "POST", body: JSON.stringify(given) })),
  ),

  async makeTable() {
    const { code } = await json(ask("page/tables", { method: "POST", headers: bearer() }));
    return code;
  },

  joinTable(code, hear) {
    const address = new URL(`v1/tables/${code}/socket`, location.href);
    const key = keyIn(location.hash);

    return new TableSocket(address.href.replace("http", "ws"), hear, isUp, key).send;
  },

  scores: (code) => json(askTable(code, "scores")),

  record: async (code) => (await askTable(code, "record")).blob(),

  async wordIn(code, clip) {
    const { word } = await json(askTable(code, "hear", { method: "POST", body: clip }));
    return word;
  },

  addressOf: (code, key) => withKey(code || "./", key),

  codeInAddress: () => location.pathname.split("/").at(-1) ?? "",
};

function isUp() {
  return ask("health", { cache: "no-store" }).then(Boolean, () => false);
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function ask(path, options) {
  const response = await fetch(path, options).catch((cause) => {
    throw new Error("The Snap server is not answering. Is it still running?", { cause });
  });

  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {string} code
 * @param {"record" | "scores" | "hear"} what
 * @param {RequestInit} [options]
 */
function askTable(code, what, options) {
  return ask(`v1/tables/${code}/${what}`, { ...options, headers: bearer() });
}

function bearer() {
  return { Authorization: `Bearer ${prefs.token}` };
}

/** @param {Promise<Response>} response */
async function json(response) {
  return (await response).json();
}

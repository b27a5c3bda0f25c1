/** Asks the server for things over HTTP. Addresses are relative, so a sub-path works. */

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>} Rejects with a sentence to show to the player.
 */
export async function ask(path, options) {
  const response = await fetch(path, options).catch((cause) => {
    throw new Error("The Snap server is not answering. Is it still running?", { cause });
  });

  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @type {import("./types.js").Catalogue} */
export const catalogue = await (await ask("page/catalogue")).json();

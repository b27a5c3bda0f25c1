/** Tables and their moves, in IndexedDB. Every later release must open what an earlier one stored. */

/**
 * A state and a move are JSON text, which only Python reads.
 * @typedef {{ state: string | null, entries: string[], version: number }} Rows
 * @typedef {Rows & { code: string, position: number }} Change
 * @typedef {{ tables: IDBObjectStore, moves: IDBObjectStore }} Stores
 */

const FORM = 1;
const TABLES_KEPT = 20;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Makes an empty table, and forgets those that were used longest ago.
 * @param {string} code
 * @returns {Promise<boolean>} False if the code is taken.
 */
export function addTable(code) {
  return transact(async ({ tables, moves }) => {
    const all = await result(tables.getAll());
    if (all.some((table) => table.code === code)) return false;

    for (const old of all.sort((one, other) => other.used - one.used).slice(TABLES_KEPT - 1)) {
      tables.delete(old.code);
      moves.delete(movesOf(old.code));
    }

    tables.add({ code, state: null, version: 0, used: Date.now() });
    return true;
  });
}

/**
 * Reads a table and moves its version on in one step, so that no earlier tab can write again.
 * @param {string} code
 * @returns {Promise<Rows | undefined>}
 */
export function takeTable(code) {
  return transact(async ({ tables, moves }) => {
    const table = await result(tables.get(code));
    if (!table) return;

    const version = table.version + 1;
    tables.put({ ...table, version, used: Date.now() });
    return { state: table.state, entries: await result(moves.getAll(movesOf(code))), version };
  });
}

/**
 * @param {Change} change
 * @returns {Promise<"done" | "stale">}
 */
export function changeTable({ code, version, state, entries, position }) {
  return transact(async ({ tables, moves }) => {
    const table = await result(tables.get(code));
    if (table?.version !== version) return "stale";

    tables.put({ code, state: state ?? table.state, version: version + 1, used: Date.now() });
    moves.delete(movesOf(code, position));
    for (const [place, entry] of entries.entries()) moves.put(entry, [code, position + place]);
    return "done";
  });
}

/**
 * Settles once the work is committed. Safari drops a connection while a page sleeps, so a failure
 * gets one more try on a new one.
 * @template T
 * @param {(stores: Stores) => Promise<T>} work
 */
function transact(work) {
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(["tables", "moves"], "readwrite");

    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });

    const [tables, moves] = ["tables", "moves"].map((name) => transaction.objectStore(name));
    const done = work({ tables, moves }).catch((error) => {
      transaction.abort();
      throw error;
    });

    return (await Promise.all([done, committed]))[0];
  };

  return attempt().catch(() => {
    connection = undefined;
    return attempt();
  });
}

async function connect() {
  const request = indexedDB.open("snap", FORM);

  request.onupgradeneeded = () => {
    request.result.createObjectStore("tables", { keyPath: "code" });
    request.result.createObjectStore("moves");
  };

  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @param {string} code
 * @param {number} from
 */
function movesOf(code, from = 0) {
  return IDBKeyRange.bound([code, from], [code, Infinity]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

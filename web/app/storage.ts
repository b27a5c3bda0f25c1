/** Tables and their moves, in IndexedDB. Every later release must open what an earlier one stored. */

/** A state and a move are JSON text, which only Python reads. */
export interface Table {
  code: string;
  state: string | null;
  entries: string[];
  /** As this tab last found it in storage. */
  version: number;
}

/** With no state, that stays as it is. The entries replace all from the position on. */
export type Change = Pick<Table, "state" | "entries"> & { position: number };

/** "lost" is Safari's dropped connection, which only a reload mends. */
export type Trouble = "full" | "off" | "lost";

type Stores = Record<"tables" | "moves", IDBObjectStore>;

const FORM = 1;
const TABLES_KEPT = 20;

/** Tables that are ahead of storage. Each is saved whole as soon as it can be. */
export const unsaved = new Map<string, Table>();
let connection: Promise<IDBDatabase> | undefined;

export async function storedCodes() {
  const stored = await transact("readonly", ({ tables }) => result(tables.getAllKeys()));
  return [...stored.map(String), ...unsaved.keys()];
}

/** It is saved when it is taken. */
export async function addTable(state: string): Promise<string> {
  const code = String(Math.floor(Math.random() * 1e6)).padStart(6, "0");
  const taken = await storedCodes().catch(() => [...unsaved.keys()]);
  if (taken.includes(code)) return addTable(state);

  unsaved.set(code, { code, state, entries: [], version: 0 });
  return code;
}

/** Nothing, if there is no such table. It fails if that cannot be known. */
export async function readTable(code: string): Promise<Table | undefined> {
  const held = unsaved.get(code);

  const stored = await transact("readonly", async ({ tables, moves }) => {
    const table = await result(tables.get(code));
    return table && { ...table, entries: await result(moves.getAll(movesOf(code))) };
  }).catch((error) => {
    if (!held) throw error;
  });

  if (held && (!stored || stored.version === held.version)) return held;
  unsaved.delete(code);
  return stored;
}

/** Each save moves the version on, so that no tab which read the table before can write again. */
export async function saveTable(table: Table, change: Change): Promise<"done" | "stale" | Trouble> {
  const { code, entries } = table;
  table.state = change.state ?? table.state;
  entries.splice(change.position, Infinity, ...change.entries);

  const write = async (stores: Stores) => {
    const stored = await result(stores.tables.get(code));
    if (stored && stored.version !== table.version) return "stale";
    if (!stored) await makeRoom(stores);

    const from = stored && !unsaved.has(code) ? change.position : 0;
    stores.tables.put({ code, state: table.state, version: table.version + 1, used: Date.now() });
    stores.moves.delete(movesOf(code, from));
    for (let at = from; at < entries.length; at++) stores.moves.put(entries[at], [code, at]);
    return "done";
  };

  try {
    const outcome = await transact("readwrite", write);
    table.version++;
    unsaved.delete(code);
    return outcome;
  } catch (error) {
    unsaved.set(code, table);
    return troubleIn(error as DOMException | null);
  }
}

function troubleIn(error: DOMException | null): Trouble {
  if (error?.name === "QuotaExceededError") return "full";
  return error?.name === "UnknownError" ? "lost" : "off";
}

/** Forgets the tables that were used longest ago. */
async function makeRoom({ tables, moves }: Stores) {
  const all = await result(tables.getAll());

  for (const { code } of all.sort((one, other) => other.used - one.used).slice(TABLES_KEPT - 1)) {
    tables.delete(code);
    moves.delete(movesOf(code));
  }
}

/**
 * Settles once the work is committed. Safari drops a connection while a page sleeps, so a failure
 * gets one more try on a new one.
 */
function transact<Value>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<Value>) {
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(["tables", "moves"], mode);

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
    connection?.then((database) => database.close(), Boolean);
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

function movesOf(code: string, from = 0) {
  return IDBKeyRange.bound([code, from], [code, Infinity]);
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

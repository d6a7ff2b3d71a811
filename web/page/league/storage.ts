// Keeps each league in a record of its own in IndexedDB, which has room for any file.

import { createStore, del, entries, get, promisifyRequest, update } from "idb-keyval";

import { hold } from "../ui/chosen";
import { migrated, type OldKey } from "./migrate";
import type { League } from "./model";

export interface Stored {
  /** New with each write, so that a tab can tell whether another has written since. */
  revision: string;
  /** Absent once it is deleted. With no record at all, the browser has cleared its storage. */
  league?: League;
}

/** Another tab has written the record since this one read it. */
export class Conflict extends Error {}

/** The number is the format's version. A league's id follows. */
const PREFIX = "pathproof.4.league.";
const database = createStore("keyval-store", "keyval");

let lastTime = 0;

/** An id or a revision. Later ones sort after earlier ones. */
export function newStamp(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${Math.random().toString(36).slice(2)}`;
}

/** Every record, by its league's id. */
export async function readAll(): Promise<Map<string, Stored>> {
  // Other pages that are opened from disk share this store, and may have keys of any type.
  const all = await entries<IDBValidKey, Stored>(database);
  const records = new Map<string, Stored>();
  for (const [key, stored] of all) {
    if (typeof key === "string" && key.startsWith(PREFIX))
      records.set(key.slice(PREFIX.length), stored);
  }
  return records;
}

/** Writes all or nothing, and only over the revision that is `expected`. Gives the new revision. */
export async function write(id: string, expected?: string, league?: League): Promise<string> {
  const revision = newStamp();
  const replace = (found?: Stored): Stored => {
    if (found && found.revision !== expected) throw new Conflict();
    return { revision, league };
  };
  await update(PREFIX + id, replace, database);
  return revision;
}

/** A browser may lose a stored file once its record is overwritten, so the page uses copies. */
export async function copied(league: League): Promise<League> {
  const files = league.files.map(async ({ name, file, choices, previous }) => ({
    ...(await hold(name, file)),
    choices,
    previous: previous && { ...previous, file: (await hold(name, previous.file)).file },
  }));
  return { ...league, files: await Promise.all(files) };
}

/** Moves the leagues under an old key to records of their own. Gives those that had no room. */
export async function migrate(key: OldKey): Promise<League[]> {
  const record: unknown = await get(key, database);
  if (!record) return [];
  const leagues = await Promise.all((await migrated(key, record)).map(copied));
  // In one transaction, so that neither a reload nor a second tab loses or doubles a league.
  const move = async (store: IDBObjectStore): Promise<League[]> => {
    if ((await promisifyRequest(store.count(key))) === 0) return [];
    for (const league of leagues) store.put({ revision: newStamp(), league }, PREFIX + newStamp());
    store.delete(key);
    await promisifyRequest(store.transaction);
    return [];
  };
  return database("readwrite", move).catch(() => leagues);
}

export function deleteOld(key: OldKey): Promise<void> {
  return del(key, database);
}

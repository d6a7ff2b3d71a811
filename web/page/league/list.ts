// The list of leagues, which every tab keeps in step with what is stored.
//
// A tab catches up whenever another has written, and when it comes back into view. It never writes
// over a revision that it has not seen: its own version then becomes one more league.

import { batch, computed, signal } from "@preact/signals";

import { attempt } from "../core/attempt";
import { stored } from "../ui/stored";
import { Undoable } from "../ui/undoable";
import { OLD_KEYS, type OldKey } from "./migrate";
import { EXAMPLE, EXAMPLE_NAME, freeName, type League, nameOf } from "./model";
import {
  Conflict,
  copied,
  deleteOld,
  migrate,
  newStamp,
  readAll,
  type Stored,
  write,
} from "./storage";

/** A league in the list, with its own history. */
export class Entry {
  readonly league;
  readonly isDeleted = signal(false);
  /** Whether the last try to store it failed. */
  readonly isAtRisk = signal(false);
  steps;
  /** The record as this tab last read or wrote it. */
  stored?: Stored;

  constructor(
    league: League,
    public id = newStamp(),
  ) {
    this.league = signal(league);
    this.steps = new Undoable(this.league);
  }

  /** What its record should hold. */
  get wanted(): League | undefined {
    return this.isDeleted.value ? undefined : this.league.value;
  }
}

export interface Outcome {
  text: string;
  /** Other things that the user may have meant, by the labels of their buttons. */
  offers: Record<string, () => void>;
  /** It is out of date once the league on the page is no longer this. */
  league: League;
}

/** It is always in the list, and never stored. */
export const example = new Entry(EXAMPLE, "example");
/** The last to be opened comes first. Deleted ones stay, for Undo. */
const entries = signal([example]);
const listed = computed(() => entries.value.filter((entry) => entry.wanted));
/** The league on the page. */
export const current = computed(() => listed.value[0] ?? example);
/** The names in the list, the oldest league first. No two are the same. */
export const names = computed(() => {
  const named = new Map<Entry, string>();
  for (const entry of listed.value.toSorted((one, other) => one.id.localeCompare(other.id))) {
    const taken = entry === example ? [] : [EXAMPLE_NAME, ...named.values()];
    named.set(entry, freeName(nameOf(entry.league.value), taken));
  }
  return named;
});
export const atRisk = computed(() => unstored().filter((entry) => entry.isAtRisk.value));
export const isLoaded = signal(false);
/** Whether something that is stored could not be read. */
export const isIncomplete = signal(false);
/** What last happened to a league, where the user might not expect it. */
export const outcome = signal<Outcome>();

/** A new tab opens the league that any tab opened last. */
const LAST_OPEN_KEY = "pathproof.4.open";
const openId = stored("league.open", "");
/** The leagues that are still under an old key, since there was no room to move them. */
const unmigrated = new Map<OldKey, Entry[]>();
/** Firefox refuses a channel where it refuses storage. */
const otherTabs = attempt(() => new BroadcastChannel("pathproof.leagues")).value;

export function quotedName(entry: Entry): string {
  // The isolating marks keep a right-to-left name from turning its sentence round.
  return `“\u2068${names.value.get(entry) ?? nameOf(entry.league.value)}\u2069”`;
}

export function report(text: string, offers: Outcome["offers"] = {}): void {
  outcome.value = { text, offers, league: current.value.league.value };
}

/** Puts a league on the page, and in the list if it is new or was deleted. */
export function open(entry: Entry): void {
  batch(() => {
    entry.isDeleted.value = false;
    entries.value = [entry, ...entries.value.filter((other) => other !== entry)];
  });
}

export function change(changes: Partial<League>, gesture?: symbol): void {
  const { league, steps } = current.value;
  steps.set({ ...league.value, ...changes }, gesture);
}

function rememberOpen({ id }: Entry): void {
  openId.value = id;
  // Someone who only came for a pattern leaves nothing in lasting storage.
  if (id !== example.id) attempt(() => localStorage.setItem(LAST_OPEN_KEY, id));
}

/** Deletions come first, since they may make room. */
function unstored(): Entry[] {
  const changed = entries.value.filter((it) => it.wanted !== it.stored?.league && it !== example);
  return changed.sort((one, other) => Number(!!one.wanted) - Number(!!other.wanted));
}

async function store(entry: Entry): Promise<void> {
  const league = entry.wanted;
  try {
    entry.stored = { revision: await write(entry.id, entry.stored?.revision, league), league };
    entry.isAtRisk.value = false;
    otherTabs?.postMessage("written");
  } catch (thrown) {
    if (!(thrown instanceof Conflict)) return void (entry.isAtRisk.value = true);
    report(`Another tab changed ${quotedName(entry)} too, so the two are now separate leagues.`);
    [entry.id, entry.stored] = [newStamp(), undefined];
    rememberOpen(current.value);
    await store(entry);
  }
}

async function take(id: string, { revision, league: theirs }: Stored): Promise<void> {
  const league = theirs && (await copied(theirs));
  const entry = entries.value.find((it) => it.id === id);
  if (!entry) {
    if (!league) return;
    const added = Object.assign(new Entry(league, id), { stored: { revision, league } });
    entries.value = [...entries.value, added];
  } else if (!unstored().includes(entry)) {
    const isLost = entry === current.value && !league;
    const name = quotedName(entry);
    entry.stored = { revision, league };
    // Undo would bring back a league from before the other tab's work.
    entry.steps = new Undoable(entry.league);
    batch(() => {
      entry.league.value = league ?? entry.league.value;
      entry.isDeleted.value = !league;
    });
    if (isLost) report(`${name} was deleted in another tab.`, { Undo: () => open(entry) });
  }
}

async function catchUp(): Promise<void> {
  const records = await readAll();
  const known = new Map(entries.value.map((entry) => [entry.id, entry]));
  for (const [id, entry] of known) {
    if (records.has(id) || !entry.stored) continue;
    // The browser has cleared its storage, and this tab has the only copy.
    entry.stored = undefined;
    synchronise();
  }
  const newer = [...records].filter(([id, it]) => it.revision !== known.get(id)?.stored?.revision);
  newer.sort(([, one], [, other]) => other.revision.localeCompare(one.revision));
  for (const [id, record] of newer) await take(id, record).catch(missed);
}

function missed(): undefined {
  isIncomplete.value = true;
}

let queue = Promise.resolve();
let isQueued = false;

/** A write copies the files, so the changes that are made during one share the next. */
function synchronise(): void {
  if (isQueued) return;
  isQueued = true;
  queue = queue.then(async () => {
    isQueued = false;
    for (const entry of unstored()) await store(entry);
    for (const [key, waiting] of unmigrated) {
      if (waiting.some((entry) => unstored().includes(entry))) continue;
      unmigrated.delete(key);
      await deleteOld(key).catch(missed);
    }
    await catchUp().catch(missed);
  });
}

async function load(): Promise<void> {
  for (const key of OLD_KEYS) {
    const left = (await migrate(key).catch(missed)) ?? [];
    if (left.length > 0) unmigrated.set(key, left.map((league) => new Entry(league)).reverse());
  }
  await catchUp().catch(missed);
  const kept = entries.value.filter((entry) => entry !== example);
  entries.value = [...[...unmigrated.values()].flat(), ...kept, example];
  for (const id of [attempt(() => localStorage.getItem(LAST_OPEN_KEY)).value, openId.value]) {
    open(kept.find((entry) => entry.id === id) ?? current.value);
  }
  current.subscribe(rememberOpen);
  computed(unstored).subscribe(synchronise);
  otherTabs?.addEventListener("message", synchronise);
  addEventListener("focus", synchronise);
  addEventListener("visibilitychange", synchronise);
  addEventListener("beforeunload", (event) => {
    if (unstored().length > 0) event.preventDefault();
  });
  isLoaded.value = true;
}

void load();

// What the user can do to the list of leagues, and to the files of one.

import { computed, signal } from "@preact/signals";

import { messageOf } from "../core/attempt";
import { type Chosen, hold } from "../ui/chosen";
import { save } from "../ui/save";
import { change, current, Entry, example, open, quotedName, report } from "./list";
import { isBlank, type League, leagueOf, type ResultsFile, withAdded, withReplaced } from "./model";
import { isSaved, pack, savedName, unpack } from "./saved";

/** Why a file could not be taken or saved. */
export const fileError = signal<string>();

async function trying(work: () => Promise<void>): Promise<void> {
  fileError.value = undefined;
  try {
    await work();
  } catch (thrown) {
    fileError.value = messageOf(thrown);
  }
}

function listed(files: Chosen[]): string {
  return new Intl.ListFormat("en").format(files.map(({ name }) => `\u2068${name}\u2069`));
}

function keep(league: League): Entry {
  const entry = new Entry(league);
  open(entry);
  // Otherwise a browser that is short of room may clear its storage unasked.
  if ("storage" in navigator) navigator.storage.persist().catch(() => undefined);
  return entry;
}

/** Starts a league with these files. */
export function start(files: Chosen[]): void {
  const earlier = current.value;
  const entry = keep(leagueOf(files));
  if (earlier === example) return;
  report(`This is a new league. ${quotedName(earlier)} is still in the list.`, {
    "Go back to it": () => open(earlier),
    "Add to it instead": () => {
      entry.isDeleted.value = true;
      open(earlier);
      add(files);
    },
  });
}

/** Adds files to the league on the page, and replaces none. */
export function add(files: Chosen[]): void {
  const { league, steps } = current.value;
  const count = league.value.files.length;
  steps.set(withAdded(league.value, files));
  report(`Added ${listed(league.value.files.slice(count))}.`);
}

/** Puts files in the places of their namesakes in the league on the page, and adds the others. */
export function replace(files: Chosen[]): void {
  const { league, steps } = current.value;
  const before = league.value;
  steps.set(withReplaced(before, files));
  const replaced = namesakes(before, files);
  const added = league.value.files.slice(before.files.length);
  const instead = (action: (files: Chosen[]) => void) => (): void => {
    steps.undo();
    action(files);
  };
  report(`Replaced ${listed(replaced)}${added.length > 0 ? `, and added ${listed(added)}` : ""}.`, {
    Undo: () => steps.undo(),
    "Keep both": instead(add),
    "Start a new league instead": instead(start),
  });
}

function namesakes({ files }: League, others: Chosen[]): Chosen[] {
  return files.filter((file) => others.some(({ name }) => name === file.name));
}

/**
 * Takes the files that the user has chosen. A saved league joins the list. Results go to the league
 * on the page if one has a namesake there, and else to `otherwise`.
 */
export function take(chosen: File[], otherwise: (files: Chosen[]) => void): Promise<void> {
  return trying(async () => {
    const [results, leagues]: [Chosen[], League[]] = [[], []];
    for (const file of chosen) {
      const held = await hold(file.name, file);
      if (await isSaved(held)) leagues.push(await unpack(held));
      else results.push(held);
    }
    for (const league of leagues) report(`${quotedName(keep(league))} is now in the list.`);
    if (results.length === 0) return;
    const league = current.value.league.value;
    if (current.value === example) start(results);
    else if (namesakes(league, results).length > 0) replace(results);
    else if (league.files.length === 0) add(results);
    else otherwise(results);
  });
}

/** A league that is left with no file and no setting goes too. */
export function remove(file: ResultsFile): void {
  const entry = current.value;
  const before = entry.league.value;
  const files = before.files.filter((other) => other !== file);
  const isLast = isBlank({ ...before, files });
  if (isLast) entry.isDeleted.value = true;
  else change({ files });
  report(`Removed ${listed([file])}.`, { Undo: () => (isLast ? open(entry) : entry.steps.undo()) });
}

export function deleteLeague(entry: Entry): void {
  const name = quotedName(entry);
  entry.isDeleted.value = true;
  report(`Deleted ${name}.`, { Undo: () => open(entry) });
}

export function saveLeague(league: League): Promise<void> {
  return trying(async () => save(savedName(league), await pack(league)));
}

// A message about a file has done its work once the user has gone on to something else.
computed(() => current.value.league.value).subscribe(() => (fileError.value = undefined));

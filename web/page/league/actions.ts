// What the user can do to the list of leagues, and to the files of one.

import { computed, signal } from "@preact/signals";

import type { Choice } from "../core";
import { messageOf } from "../core/attempt";
import { type Chosen, hold } from "../ui/chosen";
import { save } from "../ui/save";
import { alike, asAdded, asReplacing, settingsOf, withMoreSheets } from "./carry";
import { change, current, Entry, example, names, open, quotedName, report } from "./list";
import {
  isBlank,
  type League,
  leagueOf,
  type ResultsFile,
  withAdded,
  withChoices,
  withReplaced,
} from "./model";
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
  const hasNamesake = ({ league }: Entry): boolean =>
    files.some((it) => namesake(league.value, it));
  const home = [...names.value.keys()].findLast((it) => it !== earlier && hasNamesake(it));
  const entry = keep(leagueOf(files));
  const moveTo = (other: Entry, action: typeof add) => (): void => {
    entry.isDeleted.value = true;
    open(other);
    action(files);
  };
  const replacing = home && { [`Replace it in ${quotedName(home)}`]: moveTo(home, replace) };
  if (earlier === example) {
    if (replacing) report("This is a new league.", replacing);
    return;
  }
  report(`This is a new league. ${quotedName(earlier)} is still in the list.`, {
    "Go back to it": () => open(earlier),
    "Add to it instead": moveTo(earlier, add),
    ...replacing,
  });
}

function namesake({ files }: League, { name }: Chosen): ResultsFile | undefined {
  return files.find((file) => file.name === name);
}

/** Also where a browser or a file manager has marked one of the two as a copy. */
function nearNamesake(league: League, file: Chosen): ResultsFile | undefined {
  const stem = ({ name }: Chosen): string =>
    name.toLowerCase().replace(/( ?\(\d+\)|( -)? copy( \d+)?)+(?=(\.\w+)?$)/, "");
  return namesake(league, file) ?? league.files.findLast((other) => stem(other) === stem(file));
}

/** Puts files in the league on the page, each in place of any that `find` gives. Says what it did. */
async function put(files: Chosen[], find?: typeof namesake): Promise<string> {
  const entry = current.value;
  const before = entry.league.value;
  const [replacing, added]: [ResultsFile[], ResultsFile[]] = [[], []];
  for (const file of files) {
    const old = find?.(before, file);
    const isFree = old && !replacing.some(({ name }) => name === old.name);
    if (isFree) replacing.push(await asReplacing(old, file.file));
    else added.push(await asAdded(before, file));
  }
  const league = withAdded(withReplaced(entry.league.value, replacing), added);
  entry.steps.set(league);
  const named = league.files.slice(league.files.length - added.length);
  const hasSettings = (file: ResultsFile): boolean => settingsOf(file).length > 0;
  const [set, unset] = [named.filter(hasSettings), named.filter((file) => !hasSettings(file))];
  const why = before.files.some(hasSettings) ? ", without the other files’ settings" : "";
  const sentences = [
    replacing.length > 0 && `Replaced ${listed(replacing)}.`,
    set.length > 0 && `Added ${listed(set)}, with the settings of a file with the same columns.`,
    unset.length > 0 && `Added ${listed(unset)}${why}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Adds files to the league on the page, and replaces none. */
export function add(files: Chosen[]): void {
  void trying(async () => report(await put(files)));
}

function replace(files: Chosen[], find = namesake): void {
  const entry = current.value;
  const instead = (action: typeof add) => (): void => {
    entry.steps.undo();
    action(files);
  };
  const offers = {
    Undo: () => entry.steps.undo(),
    "Keep both": instead(add),
    "Start a new league instead": instead(start),
  };
  void trying(async () => {
    const text = await put(files, find);
    report(text, entry === current.value ? offers : {});
  });
}

/**
 * Takes the files that the user has chosen. A saved league joins the list. Results go to the league
 * on the page if one has a namesake there, and else to `otherwise`.
 */
export function take(chosen: File[], otherwise: typeof add): Promise<void> {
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
    const unclear = results.filter((it) => !namesake(league, it) && nearNamesake(league, it));
    if (current.value === example) start(results);
    else if (unclear.length > 0) ask(unclear, results);
    else if (results.some((file) => namesake(league, file))) replace(results);
    else if (league.files.length === 0) add(results);
    else otherwise(results);
  });
}

/** `games (1).csv` is as likely to be next week's download as a corrected `games.csv`. */
function ask(unclear: Chosen[], files: Chosen[]): void {
  const league = current.value.league.value;
  const old = unclear.flatMap((file) => nearNamesake(league, file) ?? []);
  report(`Not added yet: should ${listed(unclear)} replace ${listed(old)}?`, {
    Replace: () => replace(files, nearNamesake),
    "Keep both": () => (files.some((it) => namesake(league, it)) ? replace(files) : add(files)),
    "Start a new league": () => start(files),
  });
}

/** Swaps a file with the copy that it replaced. */
export function bringBack({ name, file, choices, previous }: ResultsFile): void {
  const { league, steps } = current.value;
  const older = { name, file, choices, ...previous, previous: { file, choices } };
  change(withReplaced(league.value, [older]));
  report(`Brought back the other copy of ${listed([older])}.`, { Undo: () => steps.undo() });
}

/** Gives the file at a position its choices, and if `isForAlike` the files that are like it too. */
export function readBy(at: number, choices: Choice[], isForAlike: boolean): Promise<void> {
  const entry = current.value;
  const league = entry.league.value;
  const next = withChoices(league, at, choices);
  const [before, after] = [league.files[at], next.files[at]];
  return trying(async () => {
    if (!before || !after) return;
    const others = isForAlike ? await alike(league, before, after) : [];
    const changed = withReplaced(entry.league.value, [after, ...others]);
    entry.steps.set({ ...changed, choices: next.choices });
  });
}

export function readAllSheets(file: ResultsFile, read: string[]): Promise<void> {
  const entry = current.value;
  return trying(async () => {
    const whole = await withMoreSheets(file, read);
    entry.steps.set(withReplaced(entry.league.value, [whole]));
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

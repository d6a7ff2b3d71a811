// Reads and ranks the league in a worker, which keeps the result for later questions.

import { computed, signal } from "@preact/signals";

import type { Prose, Reading, Rules, Search, TableView } from "../core";
import { type JobControl, WorkerQueue } from "../core/queue";
import { Task } from "../core/task";
import { type League, type ResultsFile, withoutPrevious } from "./model";
import { isLayout } from "./plan";
import { question } from "./question";

export interface Ranked {
  table: TableView;
  /** What it was made from. */
  league: League;
}

export const queue = new WorkerQueue(() => (held = undefined));
export const reading = signal<Reading>();
/** Its value is absent if the files were refused, or the work was stopped with no table. */
export const ranking = new Task<Ranked | undefined>();
export const isStopped = computed(() => ranking.stopped.value && !ranking.progress.value);
export const picture = signal<Blob>();
export const why = new Task<Prose>();
const retitling = new Task<void>();

let latest: League | undefined;
/** What the worker has read. */
let held: League | undefined;

export function rulesOf(league: League): Rules {
  const { byPoints, byRating, points, tieBreaks, overtime, bye, adjustments } = league;
  const ofPoints = byPoints
    ? { points, tieBreaks, overtime, bye, adjustments }
    : { points: undefined, tieBreaks: [], overtime: "", bye: "", adjustments: "" };
  const resamples = league.intervals ? league.resamples : undefined;
  return { ...ofPoints, byRating: byRating && !byPoints, resamples };
}

function searchOf({ minGames, ranges, upsets, intervals, seed, effort }: League): Search {
  return { minGames, ranges, upsets, intervals, seed, effort };
}

function isEqual(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function hasSameContents({ files }: League, other?: League): boolean {
  const others = other?.files;
  return (
    files.length === others?.length && files.every(({ file }, at) => file === others[at]?.file)
  );
}

export function isReadAlike(one: League, other?: League): boolean {
  return (
    !!other &&
    hasSameContents(one, other) &&
    isEqual([one.files, one.choices], [other.files, other.choices]) &&
    isEqual(rulesOf(one), rulesOf(other))
  );
}

/** Work that is stopped may fail, or lose its worker. That is no error, and it gives nothing. */
async function unlessStopped<T>({ signal }: JobControl, work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
  }
}

/** Settings that do not go together are refused unread. The menus still need the file's start. */
async function withPreview(control: JobControl, league: League): Promise<Reading> {
  const readOf = (files: ResultsFile[], choices = league.choices): Promise<Reading> =>
    queue.run(control, "read", files.map(withoutPrevious), choices, rulesOf(league));
  const found = await readOf(league.files);
  const last = found.plans.at(-1);
  const file = last && league.files[last.file];
  if (!found.error || !file || last.headers.length > 0) return found;
  const layout = file.choices.filter(isLayout);
  if (layout.length === file.choices.length && league.choices.length === 0) return found;
  const { plans } = await readOf([{ ...file, choices: layout }], []);
  const { sheets, headers, rows } =
    plans.find(({ name }) => name === last.name) ?? plans[0] ?? last;
  return { ...found, plans: found.plans.with(-1, { ...last, sheets, headers, rows }) };
}

/** Whether the league's files are there to be ranked. */
async function read(control: JobControl, league: League): Promise<boolean> {
  held = undefined;
  const found = await unlessStopped(control, withPreview(control, league));
  if (!isReadAlike(league, latest)) return false;
  // A reading that was stopped fails, through no fault of the file.
  const isCutShort = !found || (!!found.error && control.signal.aborted);
  reading.value = isCutShort ? undefined : found;
  if (isCutShort || found.error) return false;
  held = league;
  return true;
}

async function draw(control: JobControl): Promise<void> {
  picture.value = await queue.run(control, "file", "svg", "image/svg+xml", latest?.title ?? "");
}

async function search(control: JobControl, league: League, how: Search): Promise<Ranked> {
  const table = await queue.run(control, "rank", how);
  await draw(control);
  return { table, league };
}

async function readAndRank(control: JobControl, league: League): Promise<Ranked | undefined> {
  const whole = searchOf(league);
  const quick = { ...whole, ranges: false, intervals: false, effort: 1 };
  const isHeld = isReadAlike(league, held);
  if (!isHeld && !(await read(control, league))) return;
  // The usual table is there to look at during longer work.
  const isShown = isHeld && isReadAlike(league, ranking.value.peek()?.league);
  if (!isShown && !isEqual(quick, whole)) {
    const first = await search(control, league, quick);
    if (control.signal.aborted) return first;
    ranking.value.value = first;
  }
  return search(control, league, whole);
}

/** Does again only what the change from the last league has outdated. */
export function rank(league: League): void {
  const before = latest;
  latest = league;
  if (before && isReadAlike(league, before) && isEqual(searchOf(league), searchOf(before))) {
    if (league.title !== before.title) retitling.start(draw);
    return;
  }
  if (before && !hasSameContents(league, before)) {
    ranking.clear();
    question.value = ["", ""];
    // The menus stay while a file is being corrected.
    const namesOf = ({ files }: League): string[] => files.map(({ name }) => name);
    const isSame = league.choices === before.choices && isEqual(namesOf(league), namesOf(before));
    if (!isSame) reading.value = undefined;
  }
  if (league.files.length > 0) rankAgain(league);
}

export function rankAgain(league: League): void {
  why.clear();
  ranking.start((control) => unlessStopped(control, readAndRank(control, league)));
}

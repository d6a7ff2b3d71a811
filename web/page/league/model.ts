// A league as the user gave it: its results files, how to read each, and what table to make.

import example from "../../../examples/league.csv?raw";
import type { Choice } from "../core";
import type { Chosen } from "../ui/chosen";

export interface ResultsFile extends Chosen {
  /** How to read it. The choice of sheets has a line for each. */
  choices: Choice[];
  /** The copy that it replaced. A saved league leaves this out. */
  previous?: { file: Blob; choices: Choice[] };
}

/** Stored leagues and saved files have this shape, so a change to it needs a migration. */
export interface League {
  /** Each has a name of its own. */
  files: ResultsFile[];
  /** The settings for reading that reach across the files. */
  choices: Choice[];
  byPoints: boolean;
  /** Unless it is by points. With neither, the table is by upsets. */
  byRating: boolean;
  /** For a win, a draw and a loss. Like the tie-breaks, they are remembered while not in use. */
  points: string;
  /** With none, the core's default applies. */
  tieBreaks: string[];
  /** These three are as the command's flags take them, or blank. Each adjustment has a line. */
  overtime: string;
  bye: string;
  adjustments: string;
  /** Whether a table by points or by rating shows the upsets too. */
  upsets: boolean;
  /** It heads the table, and names the league in the list. */
  title: string;
  minGames: number;
  ranges: boolean;
  intervals: boolean;
  resamples: number;
  seed: number;
  effort: number;
}

/** The names of the results that are no file of the user's. */
export const EXAMPLE_NAME = "Example";
export const PASTED_NAME = "Pasted results";

/** The settings that belong to the league, and not to one of its files. */
const SHARED = ["aliases", "forfeits", "unranked"];
/** The usual number for 95% intervals. */
const RESAMPLES = 1000;

/** These files, with the default settings. */
export function leagueOf(files: Chosen[]): League {
  const empty: League = {
    files: [],
    choices: [],
    byPoints: false,
    byRating: false,
    points: "3,1,0",
    tieBreaks: [],
    overtime: "",
    bye: "",
    adjustments: "",
    upsets: false,
    title: "",
    minGames: 0,
    ranges: false,
    intervals: false,
    resamples: RESAMPLES,
    seed: 0,
    effort: 1,
  };
  return withAdded(empty, files);
}

export const EXAMPLE = leagueOf([{ name: EXAMPLE_NAME, file: new Blob([example]) }]);

/** Whether it has no file and no setting, so that there is nothing to keep. */
export function isBlank(league: League): boolean {
  return JSON.stringify(league) === JSON.stringify(leagueOf([]));
}

export function nameOf({ title, files }: League): string {
  const more = files.length > 1 ? ` and ${files.length - 1} more` : "";
  return title.trim() || (files[0]?.name ?? "Empty league") + more;
}

export function withoutPrevious({ name, file, choices }: ResultsFile): ResultsFile {
  return { name, file, choices };
}

export function isPasted({ name }: Chosen): boolean {
  return name.startsWith(PASTED_NAME);
}

/** `name`, with a number before its `ending` if it is taken, as in `games (2).csv`. */
export function freeName(name: string, taken: string[], ending = /$/): string {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = name.replace(ending, ` (${copy})$&`);
  return free;
}

/** The league with more files, whatever their names. */
export function withAdded(league: League, added: (Chosen | ResultsFile)[]): League {
  const files = [...league.files];
  for (const file of added) {
    const taken = files.map((other) => other.name);
    files.push({ choices: [], ...file, name: freeName(file.name, taken, /(\.\w+)?$/) });
  }
  return { ...league, files };
}

/** The league with these files in the places of their namesakes. */
export function withReplaced(league: League, newer: ResultsFile[]): League {
  const files = league.files.map((old) => newer.find(({ name }) => name === old.name) ?? old);
  return { ...league, files };
}

export function isShared({ setting }: Choice): boolean {
  return SHARED.includes(setting);
}

/** All the choices that apply to the file at a position. */
export function choicesOf(league: League, file: number): Choice[] {
  return [...(league.files[file]?.choices ?? []), ...league.choices];
}

/** The league in which these are all the choices that apply to the file at a position. */
export function withChoices(league: League, file: number, choices: Choice[]): League {
  const own = choices.filter((choice) => !isShared(choice));
  const files = league.files.map((it, at) => (at === file ? { ...it, choices: own } : it));
  return { ...league, files, choices: choices.filter(isShared) };
}

/** The value that `choices` give a setting. It is blank for a switch that is on. */
export function valueIn(choices: Choice[], setting: string): string | undefined {
  return choices.find((choice) => choice.setting === setting)?.value;
}

/** The lines that are not blank. */
export function linesOf(text = ""): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim());
}

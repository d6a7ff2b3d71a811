// The command that checks a proof, and the files that it reads.

import type { Choice } from "../core";
import type { Chosen } from "../ui/chosen";
import { choicesOf, EXAMPLE_NAME, type League, linesOf, PASTED_NAME, valueIn } from "./model";

export const PROOF_NAME = "proof.json";
const ALIASES_NAME = "aliases.txt";
/** These have a line for each time that their flag is given. */
const REPEATED = ["where", "missing", "sheet"];
const FILE_NAMES = new Map([
  [EXAMPLE_NAME, "example.csv"],
  [PASTED_NAME, "pasted.txt"],
]);

function resultsOf({ files }: League): Chosen[] {
  return files.map(({ name, file }) => ({ name: FILE_NAMES.get(name) ?? name, file }));
}

/** The results and any names to merge, as files. */
export function inputsOf(league: League): Chosen[] {
  const aliases = valueIn(league.choices, "aliases");
  const more = aliases === undefined ? [] : [{ name: ALIASES_NAME, file: new Blob([aliases]) }];
  return [...resultsOf(league), ...more];
}

/** A word as a POSIX shell takes it. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_.,/+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function flagsOf({ setting, value }: Choice): string[] {
  const flag = `--${setting.replaceAll("_", "-")}`;
  if (setting === "aliases") return [`${flag}=${ALIASES_NAME}`];
  if (value === "") return [flag];
  const values = REPEATED.includes(setting) ? linesOf(value) : [value];
  // After `=`, a value that starts with a dash cannot pass for a flag.
  return values.map((one) => `${flag}=${quoted(one)}`);
}

/** There is none if the files are read by different choices, since flags apply to all. */
export function verifyCommand(league: League): string | undefined {
  const ways = league.files.map(({ choices }) => choices.flatMap(flagsOf).sort().join(" "));
  if (new Set(ways).size > 1) return;
  const paths = resultsOf(league).map(({ name }) => quoted(name.replace(/^-/, "./-")));
  const flags = choicesOf(league, 0).flatMap(flagsOf);
  return ["pathproof league verify", ...paths, PROOF_NAME, ...flags].join(" ");
}

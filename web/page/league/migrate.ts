// Turns what earlier versions of the page stored into leagues.

import { type Choice, leagueTextAsSaved } from "../core";
import type { Chosen } from "../ui/chosen";
import { decoding } from "./carry";
import { isShared, type League, leagueOf, valueIn } from "./model";
import { takesList } from "./plan";

/** Until version 4, the league's choices were for all its files. Later settings may be absent. */
interface OldLeague extends Partial<Omit<League, "files">> {
  files: Chosen[];
  choices: Choice[];
}

/** One league, of one file. */
interface Version1 extends Chosen, Omit<OldLeague, "files"> {}

/** Version 3 has the same shape. */
interface Version2 {
  current: OldLeague;
  /** The last league that other files replaced. */
  replaced?: OldLeague;
}

/** The page's own thread has room to decode a file of up to this many bytes. */
const LARGEST_DECODED = 2 ** 28;
const WESTERN = "windows-1252";

export const OLD_KEYS = ["pathproof.1.league", "pathproof.2.league", "pathproof.3.league"] as const;
export type OldKey = (typeof OLD_KEYS)[number];

/** The leagues in the record under an old key, the oldest first. */
export async function migrated(key: OldKey, record: unknown): Promise<League[]> {
  if (key === "pathproof.1.league") return [await fromVersion1(record as Version1)];
  const { current, replaced } = record as Version2;
  const leagues = replaced ? [replaced, current] : [current];
  return Promise.all(leagues.map(key === "pathproof.2.league" ? fromVersion2 : fromVersion3));
}

function fromVersion1({ name, file, choices, ...settings }: Version1): Promise<League> {
  // It wrote a column's position as a bare number, which in a list may now mean a header.
  const signed = choices.map(({ setting, value }) => {
    const isPosition = takesList(setting) && /^\d+$/.test(value);
    return { setting, value: isPosition ? `+${value}` : value };
  });
  return fromVersion2({ ...settings, files: [{ name, file }], choices: signed });
}

async function fromVersion2(old: OldLeague): Promise<League> {
  const league = valueIn(old.choices, "encoding") ? old : await withoutGuess(old);
  // Its tables by points skipped forfeits unless told otherwise, and today's count them.
  const isSkipping = league.byPoints && !valueIn(league.choices, "forfeits");
  const skip = isSkipping ? [{ setting: "forfeits", value: "skip" }] : [];
  return fromVersion3({ ...league, choices: [...league.choices, ...skip] });
}

async function fromVersion3({ files, choices, ...settings }: OldLeague): Promise<League> {
  const own = choices.filter((choice) => !isShared(choice));
  return {
    ...leagueOf([]),
    ...settings,
    files: await Promise.all(
      files.map(async (it) => ({ ...it, choices: await decoding(it, own) })),
    ),
    choices: choices.filter(isShared),
  };
}

/**
 * Replaces the encodings that versions 1 and 2 guessed. Where Windows-1252 fits every file it is
 * named, so that the user can choose another. Otherwise the files become UTF-8, with a mark that no
 * setting overrules.
 */
async function withoutGuess(league: OldLeague): Promise<OldLeague> {
  if (league.files.some(({ file }) => file.size > LARGEST_DECODED)) return league;
  const files: Chosen[] = [];
  let [isGuessed, isWestern] = [false, true];
  for (const { name, file } of league.files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = leagueTextAsSaved(bytes);
    isGuessed ||= text !== undefined;
    isWestern &&= (text ?? (await file.text())) === new TextDecoder(WESTERN).decode(bytes);
    files.push({ name, file: text === undefined ? file : new Blob(["\ufeff", text]) });
  }
  const choices = [...league.choices, { setting: "encoding", value: WESTERN }];
  return isGuessed && isWestern ? { ...league, choices } : { ...league, files };
}

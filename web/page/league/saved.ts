// A league as one file: JSON, with each results file as gzip in base64. Gzip's checksum shows damage.

import { type Choice, leagueMenus } from "../core";
import type { Chosen } from "../ui/chosen";
import { type League, leagueOf, nameOf } from "./model";

interface Saved {
  format: string;
  version: number;
  league: Omit<League, "files"> & { files: { name: string; choices: Choice[]; gzip: string }[] };
}

const FORMAT = "pathproof league";
const VERSION = 1;
const EXTENSION = ".pathproof";
/** A saved league names its format within this many bytes. */
const HEAD_BYTES = 100;
/** For all the results files together, since a browser's strings have a limit. */
const MOST_MEGABYTES = 250;
const MOST_BYTES = MOST_MEGABYTES * 1e6;
const TOO_LARGE = `a saved league holds at most ${MOST_MEGABYTES} MB of results`;

const CHOICES = [{ setting: "", value: "" }];
/** A value of each type that a saved league has. */
const SAMPLE: Saved["league"] = {
  ...leagueOf([]),
  files: [{ name: "", choices: CHOICES, gzip: "" }],
  choices: CHOICES,
  tieBreaks: [""],
};

export function savedName(league: League): string {
  return nameOf(league) + EXTENSION;
}

export async function pack({ files, ...settings }: League): Promise<Blob> {
  if (files.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES) throw new Error(TOO_LARGE);
  const packed = files.map(async ({ name, file, choices }) => ({
    name,
    choices,
    gzip: await encoded(file),
  }));
  const league = { ...settings, files: await Promise.all(packed) };
  const saved: Saved = { format: FORMAT, version: VERSION, league };
  return new Blob([JSON.stringify(saved, undefined, 2)], { type: "application/octet-stream" });
}

async function encoded(file: Blob): Promise<string> {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  const address = await new Promise<string>((resolve, reject) => {
    reader.onload = (): void => resolve(reader.result as string);
    reader.onerror = (): void => reject(new Error("a file could not be read"));
    reader.readAsDataURL(gzip);
  });
  return address.slice(address.indexOf(",") + 1);
}

export async function isSaved({ name, file }: Chosen): Promise<boolean> {
  const head = await file.slice(0, HEAD_BYTES).text();
  return name.endsWith(EXTENSION) || new RegExp(`^\\s*{\\s*"format":\\s*"${FORMAT}"`).test(head);
}

/** Gives the whole league, or rejects with a message for the user. */
export async function unpack({ name, file }: Chosen): Promise<League> {
  try {
    return await parse(await file.text());
  } catch (thrown) {
    const cause = thrown instanceof RangeError ? thrown.message : "it is damaged or incomplete";
    throw new Error(`cannot open ${name}: ${cause}. No league was changed.`, { cause: thrown });
  }
}

async function parse(text: string): Promise<League> {
  const { format, version, league } = JSON.parse(text) as Saved;
  if (format === FORMAT && version > VERSION) {
    throw new RangeError("it was saved by a later version of this page, so open it in that");
  }
  if (format !== FORMAT || version !== VERSION || !isSound(league)) throw new TypeError();
  const files = [];
  let room = MOST_BYTES;
  for (const { name, choices, gzip } of league.files) {
    const file = await decoded(gzip, room);
    room -= file.size;
    files.push({ name, file, choices });
  }
  return { ...league, files };
}

function isSound(league: Saved["league"]): boolean {
  const names = new Set(league.files.map(({ name }) => name));
  // A setting becomes a flag in the command that checks a proof, so it must be one of ours.
  const settings = new Set(leagueMenus().map(({ setting }) => setting));
  const choices = [league, ...league.files].flatMap((it) => it.choices);
  return (
    fits(league, SAMPLE) &&
    names.size === league.files.length &&
    choices.every(({ setting }) => settings.has(setting))
  );
}

/** Whether `value` has the types that `sample` has. Every number in a league is a count. */
function fits(value: unknown, sample: unknown): boolean {
  if (typeof sample === "number") return Number.isSafeInteger(value) && (value as number) >= 0;
  if (Array.isArray(sample))
    return Array.isArray(value) && value.every((it) => fits(it, sample[0]));
  if (!(sample instanceof Object)) return typeof value === typeof sample;
  const fields = new Map(Object.entries(value ?? {}));
  return Object.entries(sample).every(([key, part]) => fits(fields.get(key), part));
}

async function decoded(base64: string, room: number): Promise<Blob> {
  const text = atob(base64);
  const gzip = new Blob([new Uint8Array(text.length).map((_, at) => text.charCodeAt(at))]);
  const reader = gzip.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    room -= next.value.length;
    if (room < 0) throw new RangeError(TOO_LARGE);
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

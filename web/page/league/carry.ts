// Carries the choices for one file over to others that they fit, such as next week's.

import type { Choice, Plan, Reading } from "../core";
import { WorkerQueue } from "../core/queue";
import type { Chosen } from "../ui/chosen";
import { EXAMPLE, type League, linesOf, type ResultsFile, valueIn } from "./model";
import { isLayout, isSheet, withSheets } from "./plan";
import { rulesOf } from "./season";

/** This many bytes show whether a file is UTF-8. */
const SAMPLE_BYTES = 1 << 20;

/** A worker of its own, so that the league on the page stays read. */
const queue = new WorkerQueue();

function readAlone({ name, file }: Chosen, choices: Choice[]): Promise<Reading> {
  const control = { signal: new AbortController().signal, report: (): void => undefined };
  return queue.run(control, "read", [{ name, file, choices }], [], rulesOf(EXAMPLE));
}

async function planOf(file: ResultsFile): Promise<Plan | undefined> {
  return (await readAlone(file, file.choices.filter(isLayout))).plans[0];
}

/** Whether `plan` starts with the columns of `model`, so that roles by position fit too. */
function hasColumnsOf(model?: Plan, plan?: Plan): boolean {
  const isSame = (header: string, at: number): boolean =>
    header.toLowerCase() === plan?.headers[at]?.toLowerCase();
  return !!model?.headers.length && model.headers.every(isSame);
}

/** A file's choices apart from its sheets. */
export function settingsOf({ choices }: ResultsFile): Choice[] {
  return choices.filter((choice) => !isSheet(choice));
}

function isEncoding({ setting }: Choice): boolean {
  return setting === "encoding";
}

/** The choices without an encoding, if the file is plainly UTF-8. ASCII fits most encodings. */
export async function decoding({ file }: Chosen, choices: Choice[]): Promise<Choice[]> {
  const start = await file.slice(0, SAMPLE_BYTES).arrayBuffer();
  const text = new TextDecoder().decode(start, { stream: true });
  const isUtf8 = /\P{ASCII}/u.test(text) && !text.includes("\ufffd") && !text.includes("\0");
  return choices.filter((choice) => !(isUtf8 && isEncoding(choice)));
}

/** The file with the settings of `model`, if it has the same columns. */
async function like(
  model: ResultsFile,
  file: ResultsFile,
  encoding = model.choices.filter(isEncoding),
): Promise<ResultsFile | undefined> {
  const encodings = await decoding(file, encoding);
  const isHeaderless = valueIn(model.choices, "no_header") !== undefined;
  if (isHeaderless) {
    // Any two tables of one width have the same columns by number.
    const { unclear, plans } = await readAlone(file, encodings);
    if (!unclear && valueIn(plans[0]?.settings ?? [], "no_header") === undefined) return;
  }
  const settings = settingsOf(model).filter((choice) => !isEncoding(choice));
  const copy = { ...file, choices: [...file.choices.filter(isSheet), ...settings, ...encodings] };
  const [modelPlan, plan] = [await planOf(model), await planOf(copy)];
  if (isHeaderless && modelPlan?.headers.length !== plan?.headers.length) return;
  return hasColumnsOf(modelPlan, plan) ? copy : undefined;
}

/** A new file for a league, with the settings of the latest there that has its columns. */
export async function asAdded({ files }: League, added: Chosen): Promise<ResultsFile> {
  const plain = { ...added, choices: [] };
  for (const model of files.filter((it) => settingsOf(it).length > 0).reverse()) {
    const copy = await like(model, plain);
    if (copy) return copy;
  }
  return plain;
}

/** A newer copy of a file, with its choices. If several sheets were read, so are any new rounds. */
export async function asReplacing(old: ResultsFile, file: Blob): Promise<ResultsFile> {
  const newer = { name: old.name, file, choices: await decoding({ ...old, file }, old.choices) };
  const previous = { file: old.file, choices: old.choices };
  const read = linesOf(valueIn(old.choices, "sheet"));
  if (read.length < 2) return { ...newer, previous };
  // A sheet that was blank in the old copy is as good as new.
  const seen = linesOf(valueIn((await withMoreSheets(old, read)).choices, "sheet"));
  return { ...(await withMoreSheets(newer, read, seen)), previous };
}

/** The file with the sheets that are `read`, and all others with results that were not `seen`. */
export async function withMoreSheets(
  file: ResultsFile,
  read: string[],
  seen: string[] = [],
): Promise<ResultsFile> {
  const first = await planOf(file);
  const sheets = [];
  for (const sheet of new Set([...(first?.sheets ?? []), ...read])) {
    const hasResults = async (): Promise<boolean> => {
      const choices = [...settingsOf(file), { setting: "sheet", value: sheet }];
      const { error, plans } = await readAlone(file, choices);
      // A round that has a slip in it, or is still to be played, must not be passed over.
      return !error || !!plans[0]?.used.length || hasColumnsOf(first, plans[0]);
    };
    if (read.includes(sheet) || (!seen.includes(sheet) && (await hasResults()))) sheets.push(sheet);
  }
  return { ...file, choices: withSheets(file.choices, read, sheets) };
}

/** The league's other files that had the settings of `before`, as `after` now has them. */
export async function alike(
  { files }: League,
  before: ResultsFile,
  after: ResultsFile,
): Promise<ResultsFile[]> {
  const keyOf = (file: ResultsFile): string =>
    JSON.stringify(settingsOf(file).filter((choice) => !isEncoding(choice)));
  const others = files.filter((it) => it !== before && keyOf(it) === keyOf(before));
  const copyTo = (file: ResultsFile): Promise<ResultsFile | undefined> => {
    const hasOwn = valueIn(file.choices, "encoding") !== valueIn(before.choices, "encoding");
    return like(after, file, (hasOwn ? file : after).choices.filter(isEncoding));
  };
  return (await Promise.all(others.map(copyTo))).filter((copy) => copy !== undefined);
}

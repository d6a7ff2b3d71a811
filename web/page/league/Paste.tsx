// The box for results as text. Unless it has a draft, it shows the pasted results of the league.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { leagueContinues } from "../core";
import type { Chosen } from "../ui/chosen";
import { Select, TextArea } from "../ui/fields";
import { stored } from "../ui/stored";
import { add, start } from "./actions";
import { change, current, example, report } from "./list";
import { isPasted, type League, linesOf, PASTED_NAME, withReplaced } from "./model";

/** Text that has been typed or pasted, and is not yet in a league. */
export const draft = stored<string | null>("league.draft", null);

function fileOf(text: string): Chosen {
  return { name: PASTED_NAME, file: new Blob([text]) };
}

/** Takes text that was pasted outside the box. Only the user knows which league it is for. */
export function paste(text: string): void {
  if (!text.trim()) return;
  if (draft.value) draft.value = `${draft.value.trimEnd()}\n${text}`;
  else if (current.value === example) start([fileOf(text)]);
  else draft.value = text;
}

function isExtension(text: string, earlier: string): boolean {
  const lines = linesOf(text);
  return linesOf(earlier).every((line, at) => line === lines[at]);
}

/** Whether `text` has most of the lines of `earlier`, after the first, which may be a header. */
function isCopy(text: string, earlier: string): boolean {
  const [lines, old] = [new Set(linesOf(text)), linesOf(earlier).slice(1)];
  return 2 * old.filter((line) => lines.has(line)).length > old.length;
}

export function Paste({ league, onClose }: { league: League; onClose: () => void }): VNode | null {
  const pasted = league.files.filter(isPasted);
  const picked = useSignal("");
  const target = pasted.find(({ name }) => name === picked.value) ?? pasted.at(-1);
  const read = useSignal<{ file: Blob; text: string }>();
  useEffect(() => {
    const file = target?.file;
    let isWanted = true;
    void file?.text().then((text) => isWanted && (read.value = { file, text }));
    return () => void (isWanted = false);
  }, [target?.file]);
  const isRead = target?.file === read.value?.file;
  const loaded = (isRead && read.value?.text) || "";
  const text = draft.value ?? loaded;
  const isReady = text.trim() !== "" && (!target || isRead);

  // A draft is an edit of the loaded text until all of it is typed over.
  const isEdit = useSignal(false);
  const watchEdit = ({ target: box }: Event): void => {
    if (!(box instanceof HTMLTextAreaElement)) return;
    const isAllGoing = box.selectionEnd - box.selectionStart === box.value.length;
    isEdit.value = !isAllGoing && (isEdit.value || draft.value === null);
  };

  const update = (whole: string, what: string): void => {
    if (!target || whole === loaded) return;
    const { steps } = current.value;
    const previous = { file: target.file, choices: target.choices };
    change(withReplaced(league, [{ ...target, file: new Blob([whole]), previous }]));
    report(`${what} the pasted results.`, { Undo: () => steps.undo() });
  };
  const addText = (): void => {
    const isMore = target && leagueContinues(loaded, text);
    if (isMore) update(`${loaded.replace(/[\r\n]+$/, "")}\n${text}`, "Added to");
    else add([fileOf(text)]);
  };
  const startLeague = (): void => start([fileOf(text)]);
  const replaceText = (): void => update(text, "Replaced");
  /** The likeliest comes first. */
  const offers = (): [label: string, act: () => void][] => {
    if (current.value === example) return [["Rank these", startLeague]];
    const adding: [string, () => void] = ["Add to this league", addText];
    const starting: [string, () => void] = ["Start a new league", startLeague];
    if (!target) return [adding, starting];
    // To add a text that begins with all the loaded games would count them twice.
    if (isExtension(text, loaded)) {
      return [["Rank these", () => update(text, "Updated")], starting];
    }
    const replacing: [string, () => void] = [
      pasted.length > 1 ? `Replace “${target.name}”` : "Replace the pasted results",
      replaceText,
    ];
    return isEdit.value || isCopy(text, loaded)
      ? [replacing, adding, starting]
      : [adding, replacing, starting];
  };

  return (
    <div class="lines paste" onBeforeInput={watchEdit}>
      {pasted.length > 1 && draft.value === null && (
        <Select
          label="Text"
          options={pasted.map(({ name }) => [name, name])}
          value={target?.name ?? ""}
          onChange={(name) => (picked.value = name)}
        />
      )}
      <TextArea
        label="A game on each line, or cells from a spreadsheet"
        example={"winner,loser\nAda,Ben\nBen,Cleo"}
        rows={6}
        value={text}
        onChange={(typed) => (draft.value = typed)}
      />
      <div class="row">
        {offers().map(([label, act], at) => (
          <button
            class={at === 0 ? "primary" : undefined}
            disabled={!isReady}
            onClick={() => {
              act();
              [draft.value, isEdit.value] = [null, false];
            }}
          >
            {label}
          </button>
        ))}
        <button onClick={onClose}>{draft.value === null ? "Close" : "Cancel"}</button>
      </div>
    </div>
  );
}

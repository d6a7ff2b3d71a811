import type { VNode } from "preact";

import type { Plan } from "../core";
import { Checkbox } from "../ui/fields";
import { readAllSheets } from "./actions";
import { change } from "./list";
import { choicesOf, type League, linesOf, valueIn, withChoices } from "./model";
import { withSheets } from "./plan";

/** The sheets of the plan's workbook, always in view so that a new one is noticed. */
export function Sheets({ league, plan }: { league: League; plan: Plan }): VNode | null {
  const choices = choicesOf(league, plan.file);
  const read = linesOf(valueIn(choices, "sheet") ?? valueIn(plan.settings, "sheet"));
  // A sheet that was chosen may be gone from a newer copy of the file.
  const sheets = [...new Set([...plan.sheets, ...read])];
  const file = league.files[plan.file];
  if (!file || plan.sheets.length === 0 || sheets.length === 1) return null;
  const choose = (chosen: string[]): void =>
    change(withChoices(league, plan.file, withSheets(choices, read, chosen)));
  const keepLast = (event: Event): void => {
    const isUnticking = event.target instanceof HTMLInputElement && !event.target.checked;
    if (isUnticking && read.length === 1) event.preventDefault();
  };
  return (
    <fieldset class="sheets" onClick={keepLast}>
      <legend class="small">
        Sheets of <bdi>{file.name}</bdi>: {read.length} of {sheets.length} read
      </legend>
      {sheets.map((sheet) => (
        <Checkbox
          key={sheet}
          label={sheet}
          value={read.includes(sheet)}
          onChange={(on) => choose(sheets.filter((it) => (it === sheet ? on : read.includes(it))))}
        />
      ))}
      <button onClick={() => void readAllSheets(file, read)}>Read all with results</button>
    </fieldset>
  );
}

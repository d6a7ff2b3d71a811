import type { VNode } from "preact";

import { Checkbox, NumberField, Select } from "../ui/fields";
import { type League, valueIn } from "./model";
import { change } from "./list";

const LARGEST = 1e9;
const FORFEITS: [string, string][] = [
  ["skip", "Are skipped"],
  ["count", "Count as wins"],
];

/** What stands under the table, or under its refusal, which one of these may be the cause of. */
export function TableSettings({ league }: { league: League }): VNode {
  const usualForfeits = league.byPoints ? "count" : "skip";
  const setForfeits = (value: string): void => {
    const others = league.choices.filter(({ setting }) => setting !== "forfeits");
    change({ choices: [...others, { setting: "forfeits", value }] });
  };
  return (
    <div class="lines table-settings">
      <div class="row">
        <Select
          label="Forfeits"
          options={FORFEITS}
          value={valueIn(league.choices, "forfeits") ?? usualForfeits}
          onChange={setForfeits}
        />
        <NumberField
          label="Games needed for a rank"
          min={0}
          max={LARGEST}
          value={league.minGames}
          onChange={(minGames) => change({ minGames })}
        />
      </div>
      {(league.byPoints || league.byRating) && (
        <Checkbox
          label="Show the ranks by upsets too"
          value={league.upsets || league.ranges}
          onChange={(upsets) => change({ upsets, ranges: false })}
        />
      )}
      <Checkbox
        label="Show 95% intervals for ranks and ratings"
        value={league.intervals}
        onChange={(intervals) => change({ intervals })}
      />
      {league.intervals && (
        <div class="row">
          <NumberField
            label="Resamples"
            min={1}
            max={LARGEST}
            value={league.resamples}
            onChange={(resamples) => change({ resamples })}
          />
          <NumberField
            label="Seed"
            min={0}
            max={LARGEST}
            value={league.seed}
            onChange={(seed) => change({ seed })}
          />
        </div>
      )}
    </div>
  );
}

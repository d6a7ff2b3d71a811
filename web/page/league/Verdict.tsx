import type { VNode } from "preact";

import type { TableView } from "../core";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { capitalised, counted } from "../ui/words";
import type { League } from "./model";
import { isStopped } from "./season";
import { change } from "./list";

const EFFORTS: [string, string][] = [
  ["1", "Normal"],
  ["10", "10 times"],
  ["100", "100 times"],
];

/** What was found and what is proved, with the ways to ask for more. */
export function Verdict({ table, league }: { table: TableView; league: League }): VNode {
  const { upsets, optimal, byUpsets, showsUpsets, rangesExact, unfinished, verdict } = table;
  return (
    <>
      <div class="verdict">
        <div class="lines" role="status">
          {!byUpsets ? (
            <p>{table.method}</p>
          ) : (
            <div class="headline">
              <h2>{counted(upsets, "upset")}</h2>
              <span class={optimal ? "badge proved" : "badge"}>
                <Icon name={optimal ? "check" : "info"} />
                {optimal ? "No table has fewer" : "The fewest found"}
              </span>
            </div>
          )}
          <ul class="small">
            {verdict.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        </div>
        <div class="row">
          {showsUpsets && rangesExact === undefined && (
            <button onClick={() => change({ ranges: true })}>Find the ranges</button>
          )}
          {(unfinished || league.effort > 1) && (
            <Select
              label="Effort"
              options={EFFORTS}
              value={String(league.effort)}
              onChange={(effort) =>
                change({ effort: Number(effort), ranges: rangesExact !== undefined })
              }
            />
          )}
        </div>
      </div>
      {table.warnings.map((warning) => (
        <Notice tone="warning">{capitalised(warning)}.</Notice>
      ))}
      {isStopped.value && (
        <Notice tone="note">Stopped early: this is the best ranking so far.</Notice>
      )}
    </>
  );
}

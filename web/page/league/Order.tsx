// What orders the table: the fewest upsets, the ratings, or points and their tie-breaks.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { leagueCheckPoints, leagueTieBreaks, type PointsField } from "../core";
import { attempt } from "../core/attempt";
import { Select, TextArea, TextField } from "../ui/fields";
import { Segmented } from "../ui/Segmented";
import { capitalised } from "../ui/words";
import type { League } from "./model";
import { change } from "./list";

const TIE_BREAKS = leagueTieBreaks();

export function Order({ league }: { league: League }): VNode {
  return (
    <div class="lines order">
      <Segmented
        label="Rank by"
        options={[
          ["upsets", "Fewest upsets"],
          ["points", "Points"],
          ["rating", "Rating"],
        ]}
        value={league.byPoints ? "points" : league.byRating ? "rating" : "upsets"}
        onChange={(by) => change({ byPoints: by === "points", byRating: by === "rating" })}
      />
      {league.byPoints && (
        <>
          <div class="rules">
            <Points field="points" label="Win, draw, loss" example="3,1,0" league={league} />
            <TieBreaks chosen={league.tieBreaks} />
          </div>
          <Extras league={league} />
        </>
      )}
    </div>
  );
}

/** These are open at first only if one is in use, and then stay as the user leaves them. */
function Extras({ league }: { league: League }): VNode {
  const isOpen = useSignal(Boolean(league.overtime || league.bye || league.adjustments));
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>Deductions, overtime and byes</summary>
      <div class="rules">
        <Points field="adjustments" label="Points to add" example="Otters=-3" league={league} />
        <Points field="overtime" label="Overtime win, loss" example="2,1" league={league} />
        <Points field="bye" label="Points for a bye" example="As a win" league={league} />
      </div>
    </details>
  );
}

interface PointsProps {
  field: PointsField;
  label: string;
  example: string;
  league: League;
}

/** While the text cannot be read, the table keeps the last that could. */
function Points({ field, label, example, league }: PointsProps): VNode {
  const kept = league[field];
  const typed = useSignal(kept);
  useLayoutEffect(() => void (typed.value = kept), [kept]);
  const faultIn = (text: string): string | undefined =>
    attempt(() => leagueCheckPoints(field, text)).error;
  const onChange = (text: string, gesture: symbol): void => {
    typed.value = text;
    if (!faultIn(text)) change({ [field]: text }, gesture);
  };
  const fault = typed.value.trim() && faultIn(typed.value);
  const props = { label, value: typed.value, onChange };
  return (
    <>
      {field === "adjustments" ? (
        <TextArea {...props} example={example} rows={2} />
      ) : (
        <TextField {...props} example={kept || example} />
      )}
      <p class="small fault" role="status">
        {fault && `${capitalised(fault)}. The table still has ${kept.trim() || "none"}.`}
      </p>
    </>
  );
}

/** A menu for each tie-break, and one more while any is left. */
function TieBreaks({ chosen }: { chosen: string[] }): VNode {
  const menu = (value: string, place: number): VNode => {
    const [earlier, later] = [chosen.slice(0, place), chosen.slice(place + 1)];
    const left = TIE_BREAKS.filter(({ name }) => !earlier.includes(name));
    const choose = (name: string): void =>
      change({
        tieBreaks: name ? [...earlier, name, ...later.filter((it) => it !== name)] : earlier,
      });
    return (
      <Select
        label={`Tie-break ${place + 1}`}
        options={[
          ["", place === 0 ? "The usual ones" : "None"],
          ...left.map(({ name, phrase }): [string, string] => [name, capitalised(phrase)]),
        ]}
        value={value}
        onChange={choose}
      />
    );
  };
  return <>{[...chosen, ""].slice(0, TIE_BREAKS.length).map(menu)}</>;
}

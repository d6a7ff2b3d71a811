// The clues that are chosen from menus, not drawn.

import type { VNode } from "preact";

import { patternShapes } from "../core";
import { Checkbox, Select } from "../ui/fields";
import { change, clues, drawing, give, own, remember, restored, showExample } from "./clues";
import { POINTS } from "./geometry";

type Option = [string, string];

const UNSURE: Option = ["", "Not sure"];
const PLACES = [UNSURE, ...POINTS.map((point): Option => [String(point), `Point ${point}`])];
const LENGTHS = [
  UNSURE,
  ...["4", "5", "6", "7", "8", "9", "4-5", "5-7", "7-9"].map((length): Option => [
    length,
    length.replace("-", " to "),
  ]),
];
const SHAPES = patternShapes();

/** The pattern from memory, as a named shape or as it was drawn. */
function Shape(): VNode {
  const drawn = clues.value.near?.join("-") ?? "";
  const options = [UNSURE];
  for (const [name, points] of SHAPES) {
    const value = points.join("-");
    const same = options.find(([other]) => other === value);
    if (same) same[1] += ` or ${name}`;
    else options.push([value, name]);
  }
  const mine = drawing.value?.join("-") ?? drawn;
  if (!options.some(([value]) => value === mine)) options.splice(1, 0, [mine, "My drawing"]);
  return (
    <Select
      label="It was something like"
      options={options}
      value={drawn}
      onChange={(value) =>
        value
          ? remember(value.split("-").map(Number))
          : give({ ...restored(own.value), near: undefined })
      }
    />
  );
}

export function MoreClues(): VNode {
  const { start, end, length, exact } = clues.value;
  return (
    <section class="card more-clues" aria-label="More clues">
      <h3>What else do you remember?</h3>
      <div class="menus">
        <Shape />
        <Select
          label="Starts at"
          options={PLACES}
          value={start}
          onChange={(start) => give({ start })}
        />
        <Select label="Ends at" options={PLACES} value={end} onChange={(end) => give({ end })} />
        <Select
          label="Points used"
          options={LENGTHS}
          value={length}
          onChange={(length) => give({ length })}
        />
      </div>
      <Checkbox
        label="I can see the whole smudge"
        value={exact}
        onChange={(exact) => change({ exact })}
      />
      <p class="small">Your clues and tried patterns last only as long as this tab.</p>
      <button onClick={showExample}>Start again from the example</button>
    </section>
  );
}

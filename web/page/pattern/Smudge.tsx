// The pad on which clues are drawn, and its tools.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { patternRecorded, patternStroke } from "../core";
import { Segmented } from "../ui/Segmented";
import { UndoRedo } from "../ui/UndoRedo";
import {
  clear,
  clues,
  drawing,
  give,
  marked,
  own,
  remember,
  steps,
  type Tool,
  tool,
} from "./clues";
import { endsOf, pathThrough, spotOf } from "./geometry";
import { Pad } from "./Pad";
import { dottedLine, Question } from "./Question";
import { Route } from "./Route";

const TOOLS: [Tool, string][] = [
  ["seen", "I see it"],
  ["absent", "Not there"],
  ["erase", "Erase"],
  ["near", "From memory"],
];
const HINTS: Record<Tool, string> = {
  seen: "Drag along a line that you see, or tap its ends.",
  absent: "Drag along a line that is surely not there.",
  erase: "Drag along a line to remove it.",
  near: "Draw it as you remember it, even roughly.",
};

const lines = (segments: string[]): string => segments.map(endsOf).map(pathThrough).join("");

/** A cross on a segment. On a slanted one it is off the middle, which two segments may share. */
function cross(segment: string): string {
  const [[x, y] = [0, 0], [toX, toY] = [0, 0]] = endsOf(segment).map(spotOf);
  const part = x === toX || y === toY ? 0.5 : 0.35;
  return `M${x + (toX - x) * part - 7} ${y + (toY - y) * part - 7}l14 14m0-14l-14 14`;
}

function segmentsAlong(points: number[]): string[] {
  return points.slice(1).flatMap((point, at) => patternStroke(points[at] ?? point, point));
}

function applyTool(points: number[], gesture?: symbol): void {
  const segments = segmentsAlong(points);
  const { near = [], touched = [] } = own.value;
  if (tool.value === "near") {
    remember([...patternRecorded(Uint8Array.from(points))], gesture);
  } else if (tool.value === "erase") {
    const hitsMemory = segmentsAlong(near).some((segment) => segments.includes(segment));
    give({ ...marked(own.value, segments), ...(hitsMemory && { near: undefined }) }, gesture);
  } else if (tool.value === "seen") {
    const inOrder = [...new Set([...touched, ...points])];
    give({ ...marked(own.value, segments, "seen"), touched: inOrder }, gesture);
  } else {
    give(marked(own.value, segments, "absent"), gesture);
  }
}

function chooseTool(chosen: Tool): void {
  const { seen, absent, near } = clues.value;
  const hasOnlyMemory = tool.value === "near" && near && seen.length + absent.length === 0;
  if (chosen === "erase" && hasOnlyMemory) give({ near: undefined });
  if (chosen === "near" && drawing.value) remember(drawing.value);
  tool.value = chosen;
}

export function Smudge(): VNode {
  const held = useSignal<number>();
  const { seen, absent, near = [], aside = [], isExample } = clues.value;
  const letGo = (): void => {
    held.value = undefined;
  };
  // Any change of the clues, such as an undo, lets go of a held point.
  useEffect(() => clues.subscribe(letGo), []);
  useEffect(() => tool.subscribe(letGo), []);

  const draw = (points: number[], gesture?: symbol): void => {
    letGo();
    applyTool(points, gesture);
  };
  const tap = (point: number): void => {
    if (tool.value === "near" && near.length > 0) draw([...near, point]);
    else if (held.value === undefined) held.value = point;
    else if (held.value === point) letGo();
    else draw([held.value, point]);
  };
  const startAgain = (): void => {
    letGo();
    clear();
  };

  return (
    <section class="card smudge" aria-label="The smudge">
      <Segmented
        label="What a stroke marks"
        options={TOOLS}
        value={tool.value}
        onChange={chooseTool}
      />
      <Pad
        lit={[...seen.flatMap(endsOf), ...near.slice(0, 1)]}
        held={held.value}
        onDrag={draw}
        onTap={tap}
        onDoubleTap={letGo}
      >
        <path class="smear" d={lines(near.length > 0 ? [...seen, ...aside] : seen)} />
        <path class="seen" d={lines(seen)} />
        <g class="remembered">
          <Route points={near} />
        </g>
        <path class="absent" d={lines(absent)} />
        <path class="crossed" d={absent.map(cross).join("")} />
        {dottedLine.value && <path class="advised" d={lines([dottedLine.value])} />}
      </Pad>
      <p class="unseen" role="status">
        Seen: {seen.join(", ") || "nothing"}. Not there: {absent.join(", ") || "nothing"}.
        {near.length > 0 && ` From memory: ${near.join("-")}.`}
      </p>
      <div class="history">
        <p class="small hint">
          {isExample ? "This is an example. Draw your smudge." : HINTS[tool.value]}
        </p>
        <UndoRedo steps={steps} />
        <button onClick={startAgain}>Clear</button>
      </div>
      <Question />
    </section>
  );
}

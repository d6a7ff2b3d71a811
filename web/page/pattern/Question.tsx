// The one question under the pad, whose answer helps the most.

import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

import { type Clues, clues, marked, restored } from "./clues";
import { answer, respond } from "./search";

/** It follows the search and not the clues, so that it stays for a moment once it is answered. */
const topic = computed(() => {
  const found = answer.value.value;
  if (!found) return undefined;
  const { aside, seen, partial } = found.asked;
  if (aside) return "aside";
  return found.mayBeWhole && String(partial) !== String(seen) ? "whole" : "segment";
});

/** The segment that is asked about. */
export const dottedLine = computed(() =>
  topic.value === "segment" ? answer.value.value?.advice : undefined,
);

export function Question(): VNode | null {
  const { seen } = answer.value.value?.asked ?? clues.value;
  if (topic.value === "aside") {
    return (
      <Choice options={{ Yes: restored(clues.value), No: { aside: undefined } }}>
        Did you see your first lines on your phone’s screen?
      </Choice>
    );
  }
  if (topic.value === "whole") {
    return (
      <Choice options={{ Yes: { exact: true }, "Not sure": { partial: seen } }}>
        Are these lines the whole smudge on your phone?
      </Choice>
    );
  }
  if (!dottedLine.value) return null;
  const options = {
    "It is there": marked(clues.value, [dottedLine.value], "seen"),
    "It is not": marked(clues.value, [dottedLine.value], "absent"),
  };
  return (
    <Choice options={options}>
      Is the dotted line, <b>{dottedLine.value}</b>, in the smudge?
    </Choice>
  );
}

interface ChoiceProps {
  /** The changes that each button makes, under its text. */
  options: Record<string, Partial<Clues>>;
  children: ComponentChildren;
}

function Choice({ options, children }: ChoiceProps): VNode {
  const isMade = (changes: Partial<Clues>): boolean =>
    JSON.stringify({ ...clues.value, ...changes }) === JSON.stringify(clues.value);
  return (
    <div class="next-look">
      <p>{children}</p>
      {Object.entries(options).map(([text, changes]) => (
        <button class={isMade(changes) ? "primary" : undefined} onClick={() => respond(changes)}>
          {text}
        </button>
      ))}
    </div>
  );
}

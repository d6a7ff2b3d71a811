import type { VNode } from "preact";

import type { Run } from "../core";
import { Notice } from "../ui/Notice";
import { Spans } from "../ui/Spans";
import { capitalised } from "../ui/words";
import type { Desk } from "./desk";
import { Enlargeable } from "./Enlargeable";
import { Lines } from "./Lines";

/** The steps of a run, one at a time. The buttons come first, so that they never move. */
export function Steps({ desk, run }: { desk: Desk; run: Run }): VNode {
  const count = run.steps.length;
  const index = Math.min(desk.step.value, count - 1);
  const step = run.steps[index];
  const isLast = index + 1 >= count;
  const go = (index: number): void => {
    if (index >= 0 && index < count) desk.step.value = index;
  };
  return (
    <>
      <p class="small">
        {run.title}.{run.undrawn && ` ${capitalised(run.undrawn)}.`}
      </p>
      {step && (
        <div class="row apart stepper">
          {/* A disabled button would drop the keyboard's focus. */}
          <button aria-disabled={index === 0} onClick={() => go(index - 1)}>
            Previous
          </button>
          <span>
            Step {index + 1} of {count}
          </span>
          <button class="primary" aria-disabled={isLast} onClick={() => go(index + 1)}>
            Next
          </button>
        </div>
      )}
      {step?.picture && (
        <Enlargeable
          name={`${desk.problem}.step`}
          svg={step.picture}
          label="The state after this step"
        />
      )}
      <div class="lines" aria-live="polite">
        {step?.picture && (
          <p role="group" aria-label="This step">
            <Spans prose={step.text} />
          </p>
        )}
        {step && !step.picture && <Lines prose={step.text} label="This step" />}
        {isLast && (
          <Notice tone="good">
            {run.omission} {run.conclusion}
          </Notice>
        )}
      </div>
    </>
  );
}

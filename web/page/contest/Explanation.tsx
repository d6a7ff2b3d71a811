// One case of the input: why its answer is right, and how the lesson's algorithm finds it.

import type { VNode } from "preact";

import { NumberField } from "../ui/fields";
import { Notice, Refusal } from "../ui/Notice";
import { capitalised } from "../ui/words";
import { queue, useAnswer } from "./answer";
import { blobOf, type Desk } from "./desk";
import { Enlargeable } from "./Enlargeable";
import { Lines } from "./Lines";
import { Latest } from "./Outcome";
import type { Solved } from "./Output";
import { Steps } from "./Steps";

interface Props {
  desk: Desk;
  solved: Solved;
  isOld: boolean;
}

export function Explanation({ desk, solved: { input, output }, isOld }: Props): VNode {
  const { problem } = desk;
  const number = Math.min(desk.case.value, output.cases);
  const explaining = useAnswer(
    (control) => queue.run(control, "explain", problem, blobOf(input), number),
    [input, number],
  );
  const tracing = useAnswer(
    (control) => queue.run(control, "steps", problem, blobOf(input), number),
    [input, number],
  );
  const explained = explaining.value;
  const untraced = tracing.task.error.value;
  return (
    <>
      <section class="card">
        <div class="row apart">
          <h2>Why</h2>
          <NumberField
            label={`Case, of ${output.cases}`}
            min={1}
            max={output.cases}
            value={number}
            onChange={(chosen) => desk.openCase(chosen)}
          />
        </div>
        <Refusal error={explaining.task.error.value} />
        {explained && (
          <Latest isOld={isOld || explaining.isOld}>
            {explained.picture && (
              <Enlargeable
                name={`${problem}.case`}
                svg={explained.picture}
                label="The case, as the text below describes it"
              />
            )}
            <Lines prose={explained.text} label="The explanation" />
          </Latest>
        )}
      </section>
      <section class="card">
        <h2>Step by step</h2>
        {untraced && <Notice tone="note">{capitalised(untraced)}.</Notice>}
        {tracing.value && (
          <Latest isOld={isOld || tracing.isOld}>
            <Steps desk={desk} run={tracing.value} />
          </Latest>
        )}
      </section>
    </>
  );
}

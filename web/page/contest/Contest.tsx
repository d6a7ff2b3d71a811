import "./contest.css";

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Problem } from "../core";
import type { JobControl } from "../core/queue";
import { useReveal } from "../ui/reveal";
import { UndoRedo } from "../ui/UndoRedo";
import { queue, useAnswer } from "./answer";
import { Check } from "./Check";
import { blobOf, deskFor, isGiven } from "./desk";
import { Explanation } from "./Explanation";
import { Located } from "./Located";
import { Material } from "./Material";
import { Latest, Status } from "./Outcome";
import { Output, type Solved } from "./Output";
import { SourceField } from "./SourceField";

export function Contest({ problem }: { problem: Problem }): VNode {
  const desk = deskFor(problem);
  const { sample, input: format } = desk.statement;
  const { input } = desk.sources.value;

  const solve = async (control: JobControl): Promise<Solved> => ({
    input,
    output: await queue.run(control, "solve", problem, blobOf(input)),
  });
  const solving = useAnswer(isGiven(input) ? solve : undefined, [input]);
  const solved = solving.value;
  const isOld = solving.isOld || !!desk.copying.input.progress.value;

  // Only a new file scrolls to its output. While typing, the box must stay in view.
  const chosenEarlier = useRef(input.chosen);
  const chosen = solved?.input.chosen;
  const result = useReveal<HTMLDivElement>(chosen === chosenEarlier.current ? undefined : chosen);

  return (
    <div class="split contest">
      <Material desk={desk} />
      <div class="stack">
        <section class="card">
          <div class="row apart">
            <h2>Your input</h2>
            <UndoRedo steps={desk.steps} />
          </div>
          <SourceField desk={desk} role="input" label={`It holds ${format}`} rows={7}>
            <button onClick={() => desk.type("input", sample)}>Use the sample</button>
          </SourceField>
          <Status answer={solving} />
        </section>
        {solved && (
          <div ref={result}>
            <Latest isOld={isOld}>
              {solved.output.fault && <Located fault={solved.output.fault} />}
              <Output problem={problem} output={solved.output} isOld={isOld} />
            </Latest>
          </div>
        )}
        <Check desk={desk} input={solved?.input} isOld={isOld} />
        {solved && solved.output.cases > 0 && (
          <Explanation desk={desk} solved={solved} isOld={isOld} />
        )}
      </div>
    </div>
  );
}

// What there is to read about a problem: its statement, its lesson and its plain solutions.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

import { contestLesson, type Problem, type Solution } from "../core";
import { Icon } from "../ui/Icon";
import { save } from "../ui/save";
import { Segmented } from "../ui/Segmented";
import { stored, useStored } from "../ui/stored";
import { Article } from "./Article";
import type { Desk } from "./desk";

const language = stored("contest.language", "Python");

export function Material({ desk: { problem, statement } }: { desk: Desk }): VNode {
  return (
    <div class="stack">
      <Fold name={`${problem}.statement`} title="The problem" startsOpen>
        <Article name={`${problem}.statement`} html={statement.html} />
      </Fold>
      <Fold name={`${problem}.lesson`} title="The lesson">
        <Lesson problem={problem} />
      </Fold>
      <Fold name={`${problem}.solutions`} title="Plain solutions">
        <Solutions solutions={statement.solutions} />
      </Fold>
    </div>
  );
}

interface FoldProps {
  /** Under this name, a reload remembers whether it is open. */
  name: string;
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

function Fold({ name, title, startsOpen = false, children }: FoldProps): VNode {
  const isOpen = useStored(name, startsOpen);
  return (
    <details
      class="card fold"
      open={isOpen.value}
      onToggle={(event) => (isOpen.value = event.currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      {isOpen.value && children}
    </details>
  );
}

function Lesson({ problem }: { problem: Problem }): VNode {
  const html = useMemo(() => contestLesson(problem), [problem]);
  return <Article name={`${problem}.lesson`} html={html} />;
}

function Solutions({ solutions }: { solutions: Solution[] }): VNode | null {
  const copy = useSignal<{ of: Solution; outcome: string }>();
  const solution = solutions.find((it) => it.language === language.value) ?? solutions[0];
  if (!solution) return null;
  const copySource = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(solution.source);
      copy.value = { of: solution, outcome: "Copied." };
    } catch {
      copy.value = { of: solution, outcome: "This browser cannot copy it. Download it instead." };
    }
  };
  return (
    <div class="stack">
      <Segmented
        label="Language"
        options={solutions.map((it) => [it.language, it.language])}
        value={solution.language}
        onChange={(chosen) => (language.value = chosen)}
      />
      <div class="row">
        <button onClick={() => void copySource()}>Copy</button>
        <button onClick={() => save(solution.name, new Blob([solution.source]))}>
          <Icon name="download" /> Download {solution.name}
        </button>
        <p class="small" role="status">
          {copy.value?.of === solution && copy.value.outcome}
        </p>
      </div>
      <pre class="scrolls" tabIndex={0} role="group" aria-label="The solution">
        {solution.source}
      </pre>
    </div>
  );
}

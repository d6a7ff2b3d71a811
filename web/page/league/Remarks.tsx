import type { VNode } from "preact";

import type { Advice, Choice, Reading, Remark } from "../core";
import { Notice } from "../ui/Notice";
import { capitalised } from "../ui/words";
import { choicesOf, type League } from "./model";

/** With more, as in a season of weekly files, they are folded away. */
const MOST_NOTES = 6;

interface Props {
  reading: Reading;
  league: League;
  /** With no file, the advice is for them all. */
  onAdvice: (advised: Choice[], file?: number) => void;
}

/** What was read, what was skipped, and what went wrong. */
export function Remarks({ reading, league, onAdvice }: Props): VNode {
  const isGiven = ({ setting, value }: Choice, file = 0): boolean =>
    choicesOf(league, file).some((given) => given.setting === setting && given.value === value);
  const offer = ({ text, choices: advised }: Advice, file?: number): VNode => {
    // Advice about settings that are already given is to take them away.
    const isNew = advised?.some((choice) => !isGiven(choice, file));
    return (
      <p class="advice">
        {capitalised(text)}.{" "}
        {advised && isNew && (
          <button aria-label={`Do so: ${text}`} onClick={() => onAdvice(advised, file)}>
            Do so
          </button>
        )}
      </p>
    );
  };
  const { error, remarks } = reading;
  const said = (remark: Remark): VNode => {
    const startsWithName = remark !== error && remark.file !== undefined;
    return (
      <>
        <p>{startsWithName ? remark.text : capitalised(remark.text)}</p>
        {remark.advice.map((one) => offer(one, remark.file))}
      </>
    );
  };
  const notes = remarks
    .filter(({ warns }) => !warns)
    .map((it) => <div class="small">{said(it)}</div>);
  return (
    <div class="lines remarks">
      {error && <Notice tone="bad">{said(error)}</Notice>}
      {remarks.map((remark) => remark.warns && <Notice tone="warning">{said(remark)}</Notice>)}
      {notes.length > MOST_NOTES ? (
        <details>
          <summary>{notes.length} notes on the files</summary>
          {notes}
        </details>
      ) : (
        notes
      )}
    </div>
  );
}

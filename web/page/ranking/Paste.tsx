import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { rankingNames, rankingRead } from "../core";
import { attempt } from "../core/attempt";
import { TextArea } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { useReveal } from "../ui/reveal";
import { stored } from "../ui/stored";
import { capitalised, counted } from "../ui/words";
import { enter, games, MOST_IN_GRID, steps } from "./games";

const pasted = stored("ranking.pasted", "");
const isOpen = stored("ranking.pasting", false);

export function Paste(): VNode {
  const error = useSignal<string>();
  const { notes = [] } = games.value;
  const remarks = useReveal<HTMLDivElement>(error.value ?? (notes.join() || undefined));
  const edit = (text: string): void => {
    pasted.value = text;
    error.value = undefined;
  };
  const use = (): void => {
    error.value = attempt(() => steps.set(rankingRead(pasted.value))).error;
  };
  return (
    <>
      <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
        <summary>Paste a table</summary>
        <div class="stack">
          <TextArea
            label="Results from a spreadsheet, or the number of players and then their rows of 0 and 1"
            example={"winner,loser\nAda,Ben\nAda,Cleo\nCleo,Ben"}
            rows={6}
            value={pasted.value}
            onChange={edit}
          />
          <button disabled={!pasted.value.trim()} onClick={use}>
            Use this table
          </button>
        </div>
      </details>
      <div class="lines" role="status" ref={remarks}>
        {error.value !== undefined ? (
          <Refused error={error.value} onEntered={() => (error.value = undefined)} />
        ) : (
          notes.map((note) => <Notice tone="warning">{capitalised(note)}.</Notice>)
        )}
      </div>
    </>
  );
}

function Refused({ error, onEntered }: { error: string; onEntered: () => void }): VNode {
  const names = rankingNames(pasted.value);
  if (names) return <NamesAlone names={names} onEntered={onEntered} />;
  return (
    <Notice tone="bad">
      <p>{capitalised(error)}.</p>
      <p>
        Correct it so that every pair has a winner: the simplest form is the line “winner,loser”,
        and then a line for each game. Or paste your results into <a href="#league">League</a>,
        which takes draws and missing games, and lets you choose the columns.
      </p>
    </Notice>
  );
}

function NamesAlone({ names, onEntered }: { names: string[]; onEntered: () => void }): VNode {
  const use = (): void => {
    enter(names);
    onEntered();
  };
  return (
    <Notice tone="bad">
      <div class="lines">
        <p>
          This looks like {counted(names.length, "name")}, with no results. Paste the line
          “winner,loser”, and then a line for each game.
        </p>
        {names.length <= MOST_IN_GRID && <button onClick={use}>Make these the players</button>}
      </div>
    </Notice>
  );
}

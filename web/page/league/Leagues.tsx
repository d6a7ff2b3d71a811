// The menu of leagues, with the ways to name, save and delete the one on the page.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Select, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { counted } from "../ui/words";
import { deleteLeague, saveLeague } from "./actions";
import { change, current, type Entry, example, names, open, quotedName } from "./list";

export function Leagues(): VNode | null {
  const entry = current.value;
  const league = entry.league.value;
  const doomed = useSignal<Entry>();
  useEffect(() => void (doomed.value = undefined), [entry]);
  const deleteButton = useRef<HTMLButtonElement>(null);
  const cancel = (): void => {
    doomed.value = undefined;
    deleteButton.current?.focus();
  };
  const entries = [...names.value.keys()];
  if (entries.length === 1) return null;
  return (
    <section class="card leagues" aria-label="Your leagues">
      <div class="row">
        <Select
          label="League"
          options={[...names.value.values()].map((name, at) => [String(at), name])}
          value={String(entries.indexOf(entry))}
          onChange={(at) => open(entries[Number(at)] ?? entry)}
        />
        {entry !== example && (
          <>
            <TextField
              label="Title"
              example="Name this league"
              value={league.title}
              onChange={(title, gesture) => change({ title }, gesture)}
            />
            <div class="row">
              <button onClick={() => void saveLeague(league)}>
                <Icon name="download" /> Save to a file
              </button>
              <button
                ref={deleteButton}
                aria-expanded={doomed.value === entry}
                onClick={() => (doomed.value = doomed.value ? undefined : entry)}
              >
                Delete
              </button>
            </div>
          </>
        )}
      </div>
      {doomed.value === entry && (
        <Notice tone="bad">
          <div class="row apart">
            <p>
              Delete {quotedName(entry)}, with its settings and{" "}
              {counted(league.files.length, "file")}, from this browser?
            </p>
            <div class="row">
              <button onClick={cancel}>Keep it</button>
              <button onClick={() => deleteLeague(entry)}>Delete it</button>
            </div>
          </div>
        </Notice>
      )}
    </section>
  );
}

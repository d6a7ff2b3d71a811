// What has just happened to a league, and what could not be kept.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { Notice, Refusal } from "../ui/Notice";
import { useReveal } from "../ui/reveal";
import { fileError, saveLeague } from "./actions";
import { atRisk, current, isIncomplete, outcome, quotedName } from "./list";

export function Outcome(): VNode {
  const latest = outcome.value;
  const shown = latest?.league === current.value.league.value ? latest : undefined;
  const region = useReveal<HTMLDivElement>(fileError.value ?? shown);
  // The button that was pressed may have gone, and taken the keyboard's place with it.
  useEffect(() => {
    const isAdrift = document.activeElement === document.body;
    if (latest && isAdrift) region.current?.focus({ preventScroll: true });
  }, [shown]);
  return (
    <div class="outcome" role="status" tabIndex={-1} ref={region}>
      <Refusal error={fileError.value} />
      {shown && !fileError.value && (
        <Notice tone="note">
          <div class="row apart">
            <p>{shown.text}</p>
            <div class="row">
              {Object.entries(shown.offers).map(([label, act]) => (
                <button key={shown.text + label} onClick={act}>
                  {label}
                </button>
              ))}
            </div>
          </div>
        </Notice>
      )}
    </div>
  );
}

/** It stays in view, since a setting far down the page may be what could not be kept. */
export function StorageFaults(): VNode {
  return (
    <div class="lines storage-faults">
      {atRisk.value.map((entry) => (
        <Notice tone="bad" key={entry}>
          {entry.wanted ? (
            <div class="row apart">
              <p>
                Your changes to {quotedName(entry)} are not kept: this browser’s storage is full or
                turned off.
              </p>
              <button onClick={() => void saveLeague(entry.league.value)}>Save to a file</button>
            </div>
          ) : (
            <p>{quotedName(entry)} could not be deleted from this browser’s storage.</p>
          )}
        </Notice>
      ))}
      {isIncomplete.value && atRisk.value.length === 0 && (
        <Notice tone="bad">
          This browser’s storage could not be read, so a league may be missing from the list.
        </Notice>
      )}
    </div>
  );
}

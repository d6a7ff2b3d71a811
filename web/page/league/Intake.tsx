import "./intake.css";

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { FileButton } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { UndoRedo } from "../ui/UndoRedo";
import { counted } from "../ui/words";
import { add, bringBack, remove, start, take } from "./actions";
import { useDrops } from "./drops";
import { current, example } from "./list";
import type { League, ResultsFile } from "./model";
import { Outcome } from "./Messages";
import { draft, Paste } from "./Paste";
import { Reader } from "./Reader";
import { isStopped, rankAgain, ranking, reading } from "./season";

export function Intake({ league }: { league: League }): VNode {
  const isOver = useDrops();
  const entry = current.value;
  const isOwn = entry !== example;

  const isAsked = useSignal(false);
  const isTyping = isAsked.value || draft.value !== null;
  const card = useRef<HTMLElement>(null);
  const pasteButton = useRef<HTMLButtonElement>(null);
  const focusBox = (): void => card.current?.querySelector<HTMLElement>(".paste textarea")?.focus();
  useEffect(focusBox, [isTyping]);
  const closeBox = (): void => {
    [isAsked.value, draft.value] = [false, null];
    pasteButton.current?.focus();
  };
  // Only Cancel throws a draft away.
  const toggleBox = (): void => {
    if (draft.value === null) isAsked.value = !isTyping;
    else focusBox();
  };

  return (
    <section
      class={isOver ? "card intake over" : "card intake"}
      aria-label="Your results"
      ref={card}
    >
      <div class="row apart">
        <div class="file">
          <Icon name="file" />
          <div>
            <h2>{isOwn ? counted(league.files.length, "file") : "Example"}</h2>
            <p class="small">
              {isOwn
                ? "Nothing leaves this browser. A file of the same name replaces the old one."
                : "Drop your own files anywhere: CSV, Excel, JSON, PGN, a saved league and more."}
            </p>
          </div>
        </div>
        <div class="row">
          <FileButton
            primary
            multiple
            label="Choose a file"
            onFile={(...files) => void take(files, start)}
          />
          {isOwn && (
            <FileButton multiple label="Add a file" onFile={(...files) => void take(files, add)} />
          )}
          <button aria-expanded={isTyping} ref={pasteButton} onClick={toggleBox}>
            Paste
          </button>
          <UndoRedo steps={entry.steps} />
        </div>
      </div>
      {isOwn && league.files.length > 0 && <Files files={league.files} />}
      {isTyping && <Paste key={entry} league={league} onClose={closeBox} />}
      <Outcome />
      {isStopped.value && !ranking.value.value && (
        <Notice tone="note">
          <div class="row apart">
            Stopped before the table was ready.
            <button onClick={() => rankAgain(league)}>Start again</button>
          </div>
        </Notice>
      )}
      {reading.value && <Reader key={entry} reading={reading.value} league={league} />}
    </section>
  );
}

function Files({ files }: { files: ResultsFile[] }): VNode {
  return (
    <ul class="row files" aria-label="Files">
      {files.map((file) => (
        <li key={file.name}>
          <bdi>{file.name}</bdi>
          {file.previous && (
            <button
              aria-label={`Bring back the other copy of ${file.name}`}
              title="Bring back the other copy"
              onClick={() => bringBack(file)}
            >
              <Icon name="undo" />
            </button>
          )}
          <button aria-label={`Remove ${file.name}`} title="Remove" onClick={() => remove(file)}>
            <Icon name="cross" />
          </button>
        </li>
      ))}
    </ul>
  );
}

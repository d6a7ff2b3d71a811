import type { VNode } from "preact";

import { Task } from "../core/task";
import { Icon } from "../ui/Icon";
import { Refusal } from "../ui/Notice";
import { save } from "../ui/save";
import type { League } from "./model";
import { queue, ranking, why } from "./season";
import { inputsOf, PROOF_NAME, verifyCommand } from "./verify";

const FILES = [
  { label: "Spreadsheet", format: "spreadsheet", name: "table.csv", type: "text/csv" },
  { label: "Web page", format: "html", name: "table.html", type: "text/html" },
  { label: "Markdown", format: "markdown", name: "table.md", type: "text/markdown" },
  { label: "JSON", format: "json", name: "table.json", type: "application/json" },
  { label: "Picture", format: "svg", name: "table.svg", type: "image/svg+xml" },
  { label: "Proof", format: "proof", name: PROOF_NAME, type: "application/json" },
];

const saving = new Task<void>();

export function Downloads({ league }: { league: League }): VNode {
  // The worker that writes a file does one thing at a time.
  const isSearching = !!ranking.progress.value || !!why.progress.value;
  const isBusy = isSearching || !!saving.progress.value;
  const command = verifyCommand(league);
  return (
    <section class="card" aria-label="Download">
      <div class="row apart">
        <h2>Download</h2>
        <p class="small" role="status">
          {isBusy && (
            <span class="waiting">
              {isSearching ? "Ready when the search ends, or you stop it." : "Writing the file…"}
            </span>
          )}
        </p>
      </div>
      <div class="downloads">
        {FILES.map(({ label, format, name, type }) => (
          <button
            aria-disabled={isBusy}
            onClick={() => {
              if (isBusy) return;
              saving.start(async (control) =>
                save(name, await queue.run(control, "file", format, type, league.title)),
              );
            }}
          >
            <Icon name="download" /> {label}
          </button>
        ))}
      </div>
      <Refusal error={saving.error.value} />
      <div class="lines verify">
        <p class="small">
          {command
            ? "Anyone can check the proof with this command, and the files that it names:"
            : "The command cannot check this proof: it reads all files by the same settings, and these differ."}
        </p>
        {command && <code>{command}</code>}
        <div class="row">
          {inputsOf(league).map(({ name, file }) => (
            <button onClick={() => save(name, file)}>
              <Icon name="download" /> <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

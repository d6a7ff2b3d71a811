import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { Icon } from "./Icon";
import type { History } from "./undoable";

/** In these, the keys are left to the browser's own undo of typing. */
const TEXT_FIELDS = "textarea, input:is([type=text], [type=number])";

/** The buttons of a history, and their usual keys. A view shows one of these at most. */
export function UndoRedo({ steps }: { steps: History }): VNode {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (event.target instanceof Element && event.target.matches(TEXT_FIELDS)) return;
      const key = event.key.toLowerCase();
      if (key === "z" && !event.shiftKey) steps.undo();
      else if (key === "z" || (key === "y" && event.ctrlKey)) steps.redo();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [steps]);
  return (
    <div class="undo-redo">
      <button disabled={!steps.canUndo.value} onClick={() => steps.undo()}>
        <Icon name="undo" /> <span>Undo</span>
      </button>
      <button
        aria-label="Redo"
        title="Redo"
        disabled={!steps.canRedo.value}
        onClick={() => steps.redo()}
      >
        <Icon name="redo" />
      </button>
    </div>
  );
}

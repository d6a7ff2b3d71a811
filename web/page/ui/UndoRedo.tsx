import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { Icon } from "./Icon";
import type { History } from "./undoable";

/**
 * In these, the keys are left to the browser's own undo of typing. That garbles a text which the
 * page has replaced, so within the class `undoable`, where the history holds the text, it is not used.
 */
const BROWSERS_OWN = "[type=number], :is(textarea, [type=text]):not(.undoable *)";

function isBrowsers({ target }: Event): boolean {
  return target instanceof Element && target.matches(BROWSERS_OWN);
}

/** The buttons of a history, and their usual keys. A view shows one of these at most. */
export function UndoRedo({ steps }: { steps: History }): VNode {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (isBrowsers(event)) return;
      const key = event.key.toLowerCase();
      if (key === "z" && !event.shiftKey) steps.undo();
      else if (key === "z" || (key === "y" && event.ctrlKey)) steps.redo();
      else return;
      event.preventDefault();
    };
    // From a menu, or a shake of a phone.
    const edit = (event: InputEvent): void => {
      if (isBrowsers(event)) return;
      if (event.inputType === "historyUndo") steps.undo();
      else if (event.inputType === "historyRedo") steps.redo();
      else return;
      event.preventDefault();
    };
    const listening = new AbortController();
    addEventListener("keydown", press, { signal: listening.signal });
    addEventListener("beforeinput", edit, { signal: listening.signal });
    return () => listening.abort();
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

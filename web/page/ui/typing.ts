// What every text field does, whatever it looks like.

import { useRef } from "preact/hooks";

/** Changes that come with the same gesture are one step of an `Undoable`. */
export type OnText = (text: string, gesture: symbol) => void;

/** The edits that continue a run of typing. A paste, a cut or a drop is a step of its own. */
const KEYSTROKES = /^(insert(Text|CompositionText|LineBreak)|deleteContent(Backward|Forward))$/;

type Field = HTMLInputElement | HTMLTextAreaElement;
type Edit = InputEvent & { currentTarget: Field };

interface Typing {
  spellcheck: false;
  autocomplete: "off";
  autocapitalize: "off";
  onFocus: () => void;
  onBlur: () => void;
  onBeforeInput: (event: Edit) => void;
  onInput: (event: Edit) => void;
}

/**
 * The key and the attributes of a text field that reports each edit, and which run of typing it is
 * part of. A browser's own undo garbles a text that the page has replaced, so the key then changes:
 * a new field has nothing to undo.
 */
export function useTyping(value: string, onChange: OnText): [number, Typing] {
  const shown = useRef({ value, key: 0, hasFocus: false }).current;
  if (value !== shown.value && !shown.hasFocus) shown.key++;
  shown.value = value;
  const run = useRef(Symbol());
  const endRun = (): void => {
    run.current = Symbol();
  };
  const typing: Typing = {
    // A browser's spelling service and its memory of forms would both take the text elsewhere.
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
    onFocus: () => (shown.hasFocus = true),
    onBlur: () => {
      shown.hasFocus = false;
      endRun();
    },
    onBeforeInput: ({ inputType, currentTarget: field }) => {
      const replaces = field.selectionStart !== field.selectionEnd;
      if (replaces || !KEYSTROKES.test(inputType)) endRun();
    },
    onInput: ({ inputType, currentTarget: field }) => {
      shown.value = field.value;
      onChange(field.value, run.current);
      if (!KEYSTROKES.test(inputType)) endRun();
    },
  };
  return [shown.key, typing];
}

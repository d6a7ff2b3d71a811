// A press on a button or a board takes the focus from a field, which then reports its change. If
// that change moved what was pressed before the press ended, the click would be lost or go astray.

const CLICKABLE = "button, a, label, summary, [role=application]";

let waiting: (() => void)[] | undefined;

function release(): void {
  const changes = waiting ?? [];
  waiting = undefined;
  for (const change of changes) change();
}

function press({ button, target }: MouseEvent): void {
  release();
  if (button === 0 && target instanceof Element && target.closest(CLICKABLE)) waiting = [];
}

addEventListener("mousedown", press, { capture: true });
addEventListener("mouseup", release, { capture: true });
addEventListener("dragend", release, { capture: true });

/** Makes a change now or, during a press, just before its click. */
export function afterPress(change: () => void): void {
  if (waiting) waiting.push(change);
  else change();
}

// A link opens its view at the top. Back, Forward and a reload return to where the view was left.
// A browser cannot do this itself, since much of a view appears only when a worker has answered.

import { useLayoutEffect } from "preact/hooks";

import { route } from "../ui/route";
import { stored } from "../ui/stored";

/** With any of these, the user takes over the scrolling. */
const INPUTS = ["wheel", "pointerdown", "keydown"];

/** How far down each entry of the tab's history was scrolled. */
const offsets = stored<Record<string, number>>("shell.offsets", {});

history.scrollRestoration = "manual";

/** The id of the history's current entry, which is given on its first visit. */
function currentEntry(): string {
  if (typeof history.state !== "string") history.replaceState(String(Math.random()), "");
  return history.state as string;
}

/**
 * Scrolls to `top`, and again whenever the page changes its height, until the user takes over. It
 * is not enough to get there once, since pictures and answers above that place may still be to come.
 * Gives a function that tells whether the user has taken over.
 */
function restore(top: number, left: AbortSignal): () => boolean {
  const root = document.documentElement;
  const done = new AbortController();
  let placed = 0;
  const scroll = (): void => {
    scrollTo(0, top);
    placed = scrollY;
  };
  const isTakenOver = (): boolean => {
    // A scroll bar, a search or a screen reader scrolls with none of those inputs.
    const nearest = Math.min(top, root.scrollHeight - root.clientHeight);
    if ([placed, nearest].every((ours) => Math.abs(scrollY - ours) >= 1)) end();
    return done.signal.aborted;
  };
  const resizing = new ResizeObserver(() => {
    if (!isTakenOver()) scroll();
  });
  const end = (): void => {
    if (done.signal.aborted) return;
    done.abort();
    resizing.disconnect();
    document.body.style.overflowAnchor = "";
  };
  // The browser would keep in view what is there now, while the page above it grows.
  document.body.style.overflowAnchor = "none";
  resizing.observe(document.body);
  for (const input of INPUTS) addEventListener(input, end, { signal: done.signal });
  left.addEventListener("abort", end);
  scroll();
  return isTakenOver;
}

export function useScrollRestoration(): void {
  useLayoutEffect(() => {
    const [entry, address] = [currentEntry(), location.hash];
    const left = new AbortController();
    const isTakenOver = restore(offsets.peek()[entry] ?? 0, left.signal);

    const record = (): void => {
      if (location.hash !== address || !isTakenOver()) return;
      // A link to the view that is already open makes the entry anew.
      offsets.value = { ...offsets.peek(), [currentEntry()]: scrollY };
    };
    // A scroll is reported a frame late, which may be after the user has left.
    for (const event of ["scroll", "click", "pagehide"]) {
      addEventListener(event, record, { signal: left.signal });
    }
    return () => left.abort();
  }, [route.value]);
}

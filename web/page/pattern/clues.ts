// What is known of the forgotten pattern. It is kept for the tab alone, and never in the address.

import { computed } from "@preact/signals";

import { type Known, patternDrawn, type SingleClue } from "../core";
import { stored } from "../ui/stored";
import { Undoable } from "../ui/undoable";

export type Mark = "seen" | "absent";
export type Tool = Mark | "erase" | "near";

export interface Clues extends Pick<Known, "exact" | "start" | "end" | "length"> {
  seen: string[];
  absent: string[];
  /** The points of a pattern that it was something like. */
  near?: number[];
  /** Each as its digits. */
  tried: string[];
  /** Those tried since the other clues last changed. They keep their places in the list. */
  struck?: string[];
  /** The points of the seen lines, in the order in which they were first drawn through. */
  touched?: number[];
  /** Lines that were drawn as seen, but may have been from memory. They are no clue. */
  aside?: string[];
  /** The seen lines, when the user was last not sure that they are the whole smudge. */
  partial?: string[];
  /** Whether the lines on the pad are the page's example, and not the user's. */
  isExample?: boolean;
}

const NONE: Clues = {
  seen: [],
  absent: [],
  tried: [],
  exact: false,
  start: "",
  end: "",
  length: "",
};
const EXAMPLE: Clues = { ...NONE, seen: ["1-2", "2-3", "5-7"], absent: ["3-6"], isExample: true };

export const clues = stored("pattern.clues", EXAMPLE);
export const steps = new Undoable(clues);
export const tool = stored<Tool>("pattern.tool", "seen");

/** The tried patterns cost real tries, so they outlast the other clues. The example's cost none. */
const cleared = computed((): Clues => {
  const { isExample, tried } = clues.value;
  return isExample ? NONE : { ...NONE, tried };
});
/** What a new clue is added to: the user's first one replaces the example. */
export const own = computed(() => (clues.value.isExample ? cleared.value : clues.value));

/**
 * Present if the seen lines may have been drawn from memory, since many people draw before they
 * choose a tool. It has the points of the pattern that they make, if they make one.
 */
export const drawing = computed((): number[] | undefined => {
  const { seen, near, touched = [] } = own.value;
  const points = near ? undefined : patternDrawn(seen, Uint8Array.from(touched));
  return points && [...points];
});

/** The clues as the core reads them. */
export function asText({
  seen,
  absent,
  near = [],
  tried,
  exact,
  start,
  end,
  length,
}: Clues): Known {
  const lists = { seen: seen.join(), absent: absent.join(), tried: tried.join() };
  return { ...lists, near: near.join(""), exact, start, end, length };
}

export function saysTheSame(one: Clues, other: Clues): boolean {
  return JSON.stringify(asText(one)) === JSON.stringify(asText(other));
}

function set(after: Clues, gesture?: symbol): void {
  const isSameList = saysTheSame({ ...after, tried: [] }, { ...clues.value, tried: [] });
  steps.set(isSameList ? after : { ...after, struck: undefined }, gesture);
}

/** Gives a clue of the user's own. */
export function give(changes: Partial<Clues>, gesture?: symbol): void {
  set({ ...own.value, ...changes }, gesture);
}

/** Changes the clues that are shown, even if they are the example. */
export function change(changes: Partial<Clues>): void {
  set({ ...clues.value, ...changes });
}

/** Gives a memory. An earlier drawing of it could rule out the real pattern, so is set aside. */
export function remember(points: number[], gesture?: symbol): void {
  const near = points.length > 0 ? points : undefined;
  const { seen, aside = [] } = own.value;
  if (drawing.value) give({ near, seen: [], exact: false, aside: [...aside, ...seen] }, gesture);
  else give({ near }, gesture);
}

/** The change that makes the lines that were set aside a clue again. */
export function restored(before: Clues): Partial<Clues> {
  return { ...marked(before, before.aside ?? [], "seen"), aside: undefined };
}

export function strike(digits: string): void {
  const { tried, struck = [] } = clues.value;
  if (!tried.includes(digits)) change({ tried: [...tried, digits], struck: [...struck, digits] });
}

function startFrom(fresh: Clues): void {
  tool.value = "seen";
  steps.set(fresh);
}

export function clear(): void {
  startFrom(cleared.value);
}

export function showExample(): void {
  startFrom(EXAMPLE);
}

/** The change that gives the segments a mark, or none. */
export function marked(before: Clues, segments: string[], mark?: Mark): Partial<Clues> {
  const after = (kind: Mark): string[] => {
    const others = before[kind].filter((segment) => !segments.includes(segment));
    return [...new Set(kind === mark ? [...others, ...segments] : others)].sort();
  };
  return { seen: after("seen"), absent: after("absent") };
}

/** `before` without some of its clues. */
export function without(before: Clues, removed: SingleClue[]): Clues {
  const after = { ...before };
  for (const { name, value } of removed) {
    if (name === "seen" || name === "absent") Object.assign(after, marked(after, [value]));
    else Object.assign(after, { [name]: NONE[name] });
  }
  return after;
}

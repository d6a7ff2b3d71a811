// Searches for the patterns that fit the clues, again whenever they change.

import { useSignalEffect } from "@preact/signals";

import type { Guesses } from "../core";
import { type JobControl, WorkerQueue } from "../core/queue";
import { Task } from "../core/task";
import { stored } from "../ui/stored";
import { asText, change, type Clues, clues } from "./clues";

const AT_A_TIME = 12;
/** Longer than the gap between the two taps of a double tap. */
const HOLD_MILLISECONDS = 600;

/** What was found, and the clues from which it was found. */
export interface Answer extends Guesses {
  asked: Clues;
  /** Whether more fit than are listed. */
  hasMore: boolean;
}

const queue = new WorkerQueue();
const limit = stored("pattern.shown", AT_A_TIME);
let heldUntil = 0;

export const answer = new Task<Answer>();

/** The struck guesses stay in the list, so that striking one moves nothing under the finger. */
async function search(control: JobControl, asked: Clues, most: number): Promise<Answer> {
  const find = (tried: string[]): Promise<Guesses> =>
    queue.run(control, "guesses", asText({ ...asked, tried }), most);
  const unlisted = asked.tried.filter((digits) => !asked.struck?.includes(digits));
  const listed = await find(unlisted);
  const left = unlisted.length < asked.tried.length ? await find(asked.tried) : listed;
  const updated = new Map(left.likeliest.map((guess) => [String(guess.points), guess]));
  return {
    ...left,
    likeliest: listed.likeliest.map((guess) => updated.get(String(guess.points)) ?? guess),
    // The question above the list stays too.
    advice: left.advice ?? listed.advice,
    mayBeWhole: listed.mayBeWhole,
    hasMore: listed.count > listed.likeliest.length,
    asked,
  };
}

export function useSearch(): void {
  useSignalEffect(() => {
    const [asked, most] = [clues.value, limit.value];
    answer.start(async (control) => {
      const found = await search(control, asked, most);
      while (performance.now() < heldUntil) {
        await new Promise((resume) => setTimeout(resume, heldUntil - performance.now()));
      }
      return found;
    });
  });
}

/** Keeps the answer on the screen as it is for a moment, so that nothing moves under the finger. */
function hold(): void {
  heldUntil = performance.now() + HOLD_MILLISECONDS;
}

/**
 * Changes the clues from a button that is part of the answer. The button stays where it is and shows
 * that it was pressed, so the second tap of a double tap only makes the same change again.
 */
export function respond(changes: Partial<Clues>): void {
  hold();
  change(changes);
}

export function showMore(shown: number): void {
  hold();
  limit.value = shown + AT_A_TIME;
}

// What a student has given for one problem: an input, and their own output for it.

import { signal } from "@preact/signals";

import { contestStatement, type Problem, type Statement } from "../core";
import { Task } from "../core/task";
import { type Chosen, hold } from "../ui/chosen";
import { stored } from "../ui/stored";
import { Undoable } from "../ui/undoable";

export interface ChosenFile extends Chosen {
  /** The file on disk, which the student's program may write again. */
  original: File;
  /** When it was copied. */
  time: Date;
}

/** Typed text, or a file in its place. A file may be huge, so it is not copied into the box. */
export interface Source {
  text: string;
  chosen?: ChosenFile;
  /** The name of a file that was in its place until a reload. Nothing is given until the user acts. */
  lost?: string;
}

export type Role = "input" | "own";

export function blobOf({ text, chosen }: Source): Blob {
  return chosen?.file ?? new Blob([text]);
}

export function isGiven({ text, chosen, lost }: Source): boolean {
  return chosen !== undefined || (lost === undefined && text.trim() !== "");
}

/** What a reload keeps of a source, and a function to keep another. Of a file it keeps the name. */
function storedSource(name: string, initial: string): [Source, (source: Source) => void] {
  // Text may be too long for the storage. The box is then empty, and the sample does not stand in.
  const isEdited = stored(`${name}.edited`, false);
  const text = stored(name, isEdited.peek() ? "" : initial);
  const file = stored<string | undefined>(`${name}.file`, undefined);
  const keep = (source: Source): void => {
    isEdited.value = source.text !== initial;
    file.value = source.chosen?.name ?? source.lost;
    text.value = source.text;
  };
  return [{ text: text.peek(), lost: file.peek() }, keep];
}

export class Desk {
  readonly statement: Statement;
  readonly sources;
  readonly steps;
  /** The number of the case that is explained, and the index of its step that is shown. */
  readonly case;
  readonly step;
  /** The copying of a file that was just chosen. */
  readonly copying = { input: new Task<void>(), own: new Task<void>() };

  constructor(readonly problem: Problem) {
    this.statement = contestStatement(problem);
    this.case = stored(`${problem}.case`, 1);
    this.step = stored(`${problem}.step`, 0);
    const [input, keepInput] = storedSource(`${problem}.input`, this.statement.sample);
    const [own, keepOwn] = storedSource(`${problem}.own`, "");
    this.sources = signal<Record<Role, Source>>({ input, own });
    this.steps = new Undoable(this.sources);

    let followed = input;
    this.sources.subscribe((sources) => {
      keepInput(sources.input);
      keepOwn(sources.own);
      // The file that a reload lost goes on at its step.
      const isBack = followed.lost !== undefined && followed.lost === sources.input.chosen?.name;
      if (sources.input !== followed && !isBack) this.step.value = 0;
      followed = sources.input;
    });
  }

  openCase(number: number): void {
    this.case.value = number;
    this.step.value = 0;
  }

  type(role: Role, text: string, gesture?: symbol): void {
    this.copying[role].clear();
    this.steps.set({ ...this.sources.peek(), [role]: { text } }, gesture);
  }

  choose(role: Role, file: File): void {
    this.copying[role].start(async ({ signal }) => {
      const chosen = { ...(await hold(file.name, file)), original: file, time: new Date() };
      const sources = this.sources.peek();
      const { text } = sources[role];
      if (!signal.aborted) this.steps.set({ ...sources, [role]: { text, chosen } });
    });
  }
}

const desks: Partial<Record<Problem, Desk>> = {};

/** A problem's desk outlives its view. */
export function deskFor(problem: Problem): Desk {
  return (desks[problem] ??= new Desk(problem));
}

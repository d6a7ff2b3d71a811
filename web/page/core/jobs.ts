// The jobs that a worker can run: every call to the core that may take longer than a frame.

import * as core from "../../generated/core";
import type { Contents, WithBlobs } from "./contents";
import type { JobContext } from "./context";

/** The league that this worker has read, which later jobs rank and explain. */
let season: core.Season | undefined;
const league = (): core.Season => (season ??= new core.Season());

export const jobs = {
  isCancellable: (context: JobContext): boolean => context.isCancellable(),

  guesses: (_: JobContext, known: core.Known, limit: number): core.Guesses =>
    core.patternGuesses(known, limit),
  exposure: (_: JobContext, points: number[]): core.Exposure =>
    core.patternExposure(Uint8Array.from(points)),

  solve: (context: JobContext, problem: core.Problem, input: Contents): core.Output =>
    core.contestSolve(problem, context.feed(input)),
  explain: (
    context: JobContext,
    problem: core.Problem,
    input: Contents,
    number: number,
  ): core.Explained => core.contestExplain(problem, context.feed(input), number),
  steps: (context: JobContext, problem: core.Problem, input: Contents, number: number): core.Run =>
    core.contestSteps(problem, context.feed(input), number),
  check: (
    context: JobContext,
    problem: core.Problem,
    input: Contents,
    output: Contents,
  ): core.Judged => core.contestCheck(problem, context.feed(input), context.feed(output)),

  read: (
    context: JobContext,
    files: { name: string; file: Contents; choices: core.Choice[] }[],
    choices: core.Choice[],
    rules: core.Rules,
  ): core.Reading => {
    const named = files.map(({ name, choices }) => ({ name, choices }));
    const feeds = files.map(({ file }) => context.rewindableFeed(file));
    return league().read(named, feeds, choices, rules);
  },
  rank: (context: JobContext, search: core.Search): core.TableView =>
    league().rank(search, context.watcher()),
  why: (context: JobContext, name: string, other: string, effort: number): core.Prose =>
    league().why(name, other || undefined, effort, context.watcher()),
  file: (_: JobContext, format: string, type: string, title: string): Blob =>
    new Blob([league().file(format, title).slice()], { type }),
};

export type Job = keyof typeof jobs;
/** What the page passes for a job: all its parameters but the context. */
export type Arguments<J extends Job> =
  Parameters<(typeof jobs)[J]> extends [JobContext, ...infer Rest] ? WithBlobs<Rest> : never;
export type Result<J extends Job> = ReturnType<(typeof jobs)[J]>;

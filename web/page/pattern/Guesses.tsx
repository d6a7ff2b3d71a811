// The likeliest patterns, or what to change when none fits, and the patterns already tried.

import type { VNode } from "preact";

import { type DeadEnd, type Guess, patternLimitedTries, type Remedy } from "../core";
import { Notice, Refusal } from "../ui/Notice";
import { Spans } from "../ui/Spans";
import { capitalised, counted } from "../ui/words";
import { clues, saysTheSame, strike, without } from "./clues";
import { Sketch } from "./Route";
import { type Answer, answer, respond, showMore } from "./search";

export function Guesses(): VNode {
  const found = answer.value.value;
  // A search starts a frame after the clues change, and the answer is old from the change on.
  const isOld = answer.error.value === undefined && found?.asked !== clues.value;
  return (
    <section class="card guesses" aria-busy={isOld || !!answer.progress.value}>
      <Refusal error={answer.error.value} />
      {found && found.likeliest.length > 0 && <Likeliest found={found} />}
      {found?.deadEnd && <NoFit deadEnd={found.deadEnd} />}
      {found && found.asked.tried.length > 0 && <Tried shown={found.asked.tried} />}
    </section>
  );
}

function Likeliest({ found }: { found: Answer }): VNode {
  const { likeliest, summary, hasMore, asked } = found;
  const total = likeliest.findLast(({ points }) => !asked.tried.includes(points.join("")))?.total;
  return (
    <>
      <Notice tone="warning">{patternLimitedTries()}</Notice>
      <div class="heading">
        <h2>Try these first</h2>
        <p class="small">Start at the filled point. Tap one that failed.</p>
      </div>
      <ol class="sketches" aria-label="The likeliest patterns">
        {likeliest.map((guess) => (
          <Card guess={guess} />
        ))}
      </ol>
      <div class="row apart">
        <p class="small summary" role="status">
          <Spans prose={summary} />
          {total &&
            ` Those shown have a chance of ${total} together. Chances are estimates, from how people tend to draw.`}
        </p>
        {hasMore && <button onClick={() => showMore(likeliest.length)}>Show more</button>}
      </div>
    </>
  );
}

function Card({ guess: { points, chance, difference } }: { guess: Guess }): VNode {
  const digits = points.join("");
  const isTried = clues.value.tried.includes(digits);
  const label = [points.join(" "), chance, difference].filter(Boolean).join(", ");
  return (
    <li>
      {/* A disabled button would drop the keyboard's focus. */}
      <button
        class={isTried ? "struck" : undefined}
        aria-disabled={isTried}
        onClick={() => strike(digits)}
      >
        <Sketch points={points} />
        <span class="caption" aria-hidden="true">
          <span>{digits}</span>
          <b>{isTried ? "tried" : chance}</b>
          {difference && <span class="difference">{difference}</span>}
        </span>
        <span class="unseen">
          {isTried ? `${points.join(" ")}: tried` : `${label}: strike off`}
        </span>
      </button>
    </li>
  );
}

function NoFit({ deadEnd: { cause, remedies } }: { deadEnd: DeadEnd }): VNode {
  return (
    <>
      <div role="alert">
        <h2>No pattern fits</h2>
        <p>{capitalised(cause)}.</p>
      </div>
      <ul class="lines remedies" aria-label="What to change">
        {remedies.map((remedy) => (
          <RemedyButton remedy={remedy} />
        ))}
      </ul>
    </>
  );
}

function RemedyButton({ remedy }: { remedy: Remedy }): VNode {
  const after = without(clues.value, remedy.clues);
  const isTaken = saysTheSame(after, clues.value);
  const changes = remedy.clues.map(({ name, statement }) => {
    if (name === "tried") return "bring back the tried patterns";
    return name === "exact" ? "untick “I can see the whole smudge”" : `remove “${statement}”`;
  });
  return (
    <li>
      <button class={isTaken ? "primary" : undefined} onClick={() => respond(after)}>
        <span>{capitalised(changes.join(" and "))}</span>
        <span class="count">{counted(remedy.count, "pattern")}</span>
      </button>
    </li>
  );
}

/** `shown` lags behind the clues, so a pattern that is brought back keeps its place for a moment. */
function Tried({ shown }: { shown: string[] }): VNode {
  const { tried } = clues.value;
  return (
    <div class="lines">
      <div class="row apart">
        <p class="small">Tried. Tap one to bring it back.</p>
        <button onClick={() => respond({ tried: [] })}>Bring all back</button>
      </div>
      <ul class="row tried">
        {shown.map((digits) => (
          <li>
            <button
              class={tried.includes(digits) ? "struck" : undefined}
              onClick={() => respond({ tried: tried.filter((other) => other !== digits) })}
            >
              <Sketch points={Array.from(digits, Number)} />
              <span class="unseen">Bring back {digits}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

import "./ranking.css";

import type { VNode } from "preact";

import { rankingRandom, rankingTry } from "../core";
import { attempt, newSeed } from "../core/attempt";
import { NumberField, TextField } from "../ui/fields";
import { Notice } from "../ui/Notice";
import { stored } from "../ui/stored";
import { UndoRedo } from "../ui/UndoRedo";
import { capitalised, counted, isolated } from "../ui/words";
import { Crosstable } from "./Crosstable";
import { games, MOST_IN_GRID, nameOf, resize, solved, steps } from "./games";
import { Links } from "./Links";
import { Paste } from "./Paste";

const typed = stored("ranking.typed", "");

export function Ranking(): VNode {
  return (
    <div class="split ranking">
      <Games />
      <div class="stack">
        <section class="card">
          <h2>Each beat the next</h2>
          <div class="lines" aria-live="polite">
            <Links chain={solved.value.chain} label="The chain of wins" />
          </div>
          <p class="small">
            {solved.value.headline}. An upset is a win over someone earlier in the chain; to have
            the fewest, <a href="#league">rank a league</a>.
          </p>
        </section>
        <OwnOrder />
      </div>
    </div>
  );
}

function Games(): VNode {
  const { names } = games.value;
  const { chain, warning } = solved.value;
  return (
    <section class="card">
      <h2>Who beat whom</h2>
      <div class="row">
        <NumberField
          label="Players"
          min={2}
          max={Math.max(MOST_IN_GRID, names.length)}
          value={names.length}
          onChange={resize}
        />
        <button onClick={() => steps.set(rankingRandom(games.value.names, newSeed()))}>
          Random
        </button>
        <UndoRedo steps={steps} />
      </div>
      {names.length > MOST_IN_GRID ? (
        <Notice tone="note">
          {counted(names.length, "player")} are too many to show as a grid.
        </Notice>
      ) : (
        <div class="lines">
          <p class="small">
            Tap a game to turn it round. W: the row’s player won. Solid: a link of the chain.
          </p>
          <Crosstable />
          <p class="pinned-chain" aria-hidden="true">
            {chain.order.map((player) => (
              <span>
                <bdi>{nameOf(player)}</bdi>
              </span>
            ))}
          </p>
        </div>
      )}
      <div class="lines" role="status">
        {warning && <Notice tone="warning">{capitalised(warning)}.</Notice>}
      </div>
      <Paste />
    </section>
  );
}

function OwnOrder(): VNode {
  const tried = typed.value.trim()
    ? attempt(() => rankingTry(games.value, typed.value))
    : undefined;
  const flaw = tried?.error ?? tried?.value.flaw;
  return (
    <section class="card">
      <h2>Try your own order</h2>
      <TextField
        label="Names or numbers, best first"
        example={[...solved.value.names.slice(0, 2).map(isolated), "…"].join(", ")}
        value={typed.value}
        onChange={(text) => (typed.value = text)}
      />
      {tried?.value && <Links chain={tried.value.chain} label="Your order" />}
      <div class="lines" role="status">
        {tried && (
          <Notice tone={flaw ? "warning" : "good"}>
            {capitalised(flaw ?? "it holds: each beat the next")}.
          </Notice>
        )}
      </div>
    </section>
  );
}

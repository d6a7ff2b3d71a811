// The board and the game on it. Only the moves are kept, and the core replays them.

import { computed } from "@preact/signals";

import { Duel, type Square, tilesExample, tilesRandom } from "../core";
import { newSeed } from "../core/attempt";
import { kept, stored } from "../ui/stored";
import { Undoable } from "../ui/undoable";
import { sizeOf } from "./board";

interface Game {
  board: string[];
  /** Whether the person moves first. */
  first: boolean;
  seed: number;
  moves: Square[];
}

/** The example, or what version 1 of the page left in this tab. */
function initialGame(): Game {
  const board = kept("tiles.board", tilesExample());
  const [first, seed] = [kept("tiles.first", true), kept("tiles.seed", 1)];
  const record = kept("tiles.record", { game: "", moves: [] as Square[] });
  const isCurrent = record.game === String([first, seed, board]);
  return { board, first, seed, moves: isCurrent ? record.moves : [] };
}

const game = stored("tiles.game", initialGame());
/** A move with its reply is a step, and so is whatever ends a game. */
export const steps = new Undoable(game);
export const boardSteps = steps.of(({ board }) => board);
export const level = stored("tiles.level", "medium");

export const board = computed(() => game.value.board);
export const first = computed(() => game.value.first);
export const seed = computed(() => game.value.seed);

export const duel = computed(() => {
  const replayed = new Duel(board.value, first.value, level.value, seed.value);
  for (const move of game.value.moves) replayed.play(...move);
  replayed.reply();
  return replayed;
});
export const position = computed(() => duel.value.position());

export function setBoard(rows: string[], gesture?: symbol): void {
  if (String(rows) === String(board.value)) return;
  steps.set({ ...game.value, board: rows, moves: [] }, gesture);
}

export function setRandomBoard(): void {
  setBoard(tilesRandom(...sizeOf(board.value), newSeed()));
}

export function setFirst(first: boolean): void {
  steps.set({ ...game.value, first, moves: [] });
}

export function restart(): void {
  const fresh = { ...game.value, seed: newSeed(), moves: [] };
  if (game.value.moves.length > 0) steps.set(fresh);
  else game.value = fresh;
}

/** Throws if the move is illegal. */
export function play(square: Square): void {
  duel.value.play(...square);
  duel.value.reply();
  steps.set({ ...game.value, moves: duel.value.position().moves });
}

export function isOwn(number: number): boolean {
  return (number % 2 === 1) === first.value;
}

/** The number of the person's last move, if they have made one. */
export const lastOwn = computed(() => {
  const { length } = position.value.moves;
  const number = isOwn(length) ? length : length - 1;
  return number > 0 ? number : undefined;
});

/** Goes back to just before the move of this number. */
export function retry(number: number): void {
  steps.set({ ...game.value, moves: position.value.moves.slice(0, number - 1) });
}

/** Takes back the person's last move, and any reply. Unlike Undo, it works after a reload. */
export function takeBack(): void {
  if (lastOwn.value) retry(lastOwn.value);
}

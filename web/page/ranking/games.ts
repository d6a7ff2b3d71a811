// Who beat whom. Players count from 1.

import { computed } from "@preact/signals";

import { rankingSolve, type RoundRobin } from "../core";
import { stored } from "../ui/stored";
import { Undoable } from "../ui/undoable";
import { upTo } from "../ui/words";

/** The most players whose games are shown as buttons. */
export const MOST_IN_GRID = 20;

export const games = stored<RoundRobin>("ranking.games", {
  names: ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn"],
  rows: ["010011", "000101", "110100", "100010", "011000", "001110"],
});
export const steps = new Undoable(games);
export const solved = computed(() => rankingSolve(games.value));

export function nameOf(player: number): string {
  return solved.value.names[player - 1] ?? "";
}

export function beat(one: number, other: number): boolean {
  return games.value.rows[one - 1]?.[other - 1] === "1";
}

function rewrite(size: number, won: (one: number, other: number) => boolean): void {
  const players = upTo(size);
  steps.set({
    names: players.map((player) => games.value.names[player - 1] ?? ""),
    rows: players.map((one) => players.map((other) => Number(won(one, other))).join("")),
  });
}

export function flip(pair: [number, number]): void {
  const isTheirs = (one: number, other: number): boolean =>
    pair.includes(one) && pair.includes(other);
  rewrite(games.value.rows.length, (a, b) => (isTheirs(a, b) ? beat(b, a) : beat(a, b)));
}

/** A new player starts by losing to all before them. */
export function resize(size: number): void {
  const known = games.value.rows.length;
  rewrite(size, (one, other) => (Math.max(one, other) > known ? one < other : beat(one, other)));
}

/** Starts a table of these players, in which each has beaten all after them. */
export function enter(names: string[]): void {
  const players = upTo(names.length);
  const rows = players.map((one) => players.map((other) => Number(one < other)).join(""));
  const note =
    "these results are made up: each player beat all who are listed later. Tap a game to turn it round";
  steps.set({ names, rows, notes: [note] });
}

export function rename(player: number, name: string, gesture: symbol): void {
  steps.set({ ...games.value, names: games.value.names.with(player - 1, name) }, gesture);
}

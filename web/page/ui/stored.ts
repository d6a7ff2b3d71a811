import { type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

import { attempt } from "../core/attempt";

/** Whether something could not be kept, because storage is full or forbidden. */
export const isForgetful = signal(false);

function keyOf(name: string): string {
  return `pathproof.1.${name}`;
}

/** What the tab has stored under `name`, or else `initial`. */
export function kept<T>(name: string, initial: T): T {
  const read = attempt(() => JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "") as T);
  return read.error === undefined ? read.value : initial;
}

/** A signal that outlives a reload, but not its tab. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = keyOf(name);
  const state = signal(kept(name, initial));
  state.subscribe((value) => {
    const saved = attempt(() => {
      sessionStorage.removeItem(key);
      if (value !== initial) sessionStorage.setItem(key, JSON.stringify(value));
    });
    if (saved.error !== undefined) isForgetful.value = true;
  });
  return state;
}

/** The same for a component, which finds it again after Back or a reload. */
export function useStored<T>(name: string, initial: T): Signal<T> {
  return useMemo(() => stored(name, initial), [name]);
}

// The history behind Undo and Redo. Each part keeps all that a user could lose in one signal, and
// changes it only through its `Undoable`.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

const MOST_STEPS = 100;

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value instanceof Object && value.constructor === Object);
}

/** Arrays and plain objects are compared by content. Anything else, such as a file, by identity. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isPlain(one) || !isPlain(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

export interface History {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
}

/** The earlier and the undone values of a signal. Every step changes something. */
export class Undoable<T> implements History {
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  private gesture?: symbol;
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  constructor(private readonly state: Signal<T>) {}

  /**
   * Makes a change. Those that name the same gesture make one step together: one drag, or one run
   * of typing, for which the text fields give the gesture.
   */
  set(value: T, gesture = Symbol()): void {
    if (isSame(value, this.state.peek())) return;
    const past = this.past.peek();
    batch(() => {
      if (gesture !== this.gesture) {
        this.past.value = [...past, this.state.peek()].slice(-MOST_STEPS);
        this.gesture = gesture;
      } else if (isSame(value, past.at(-1))) {
        // The gesture has come back to where it began.
        this.past.value = past.slice(0, -1);
        this.gesture = undefined;
      }
      this.future.value = [];
      this.state.value = value;
    });
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  /** The history for a view that shows only a part of the value. It passes over the other steps. */
  of(part: (value: T) => unknown): History {
    const isShown = (value: T): boolean => isSame(part(value), part(this.state.value));
    const hasOther = (values: T[]): boolean => !values.every(isShown);
    const countUnseen = (values: T[]): number =>
      values.length - 1 - values.findLastIndex((value) => !isShown(value));
    const repeat = (count: number, from: Signal<T[]>, to: Signal<T[]>): void => {
      for (let done = 0; done < count; done++) this.step(from, to);
    };
    const { past, future } = this;
    return {
      canUndo: computed(() => hasOther(past.value)),
      canRedo: computed(() => hasOther(future.value)),
      undo: () => {
        if (hasOther(past.value)) repeat(countUnseen(past.value) + 1, past, future);
      },
      redo: () => {
        if (!hasOther(future.value)) return;
        repeat(countUnseen(future.value) + 1, future, past);
        repeat(countUnseen(future.value), future, past);
      },
    };
  }

  private step(from: Signal<T[]>, to: Signal<T[]>): void {
    if (from.peek().length === 0) return;
    this.gesture = undefined;
    batch(() => {
      to.value = [...to.peek(), this.state.peek()];
      this.state.value = from.peek().at(-1) as T;
      from.value = from.peek().slice(0, -1);
    });
  }
}

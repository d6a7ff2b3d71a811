// Nine points to drag through, to tap, or to type.

import "./pad.css";

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import { POINTS, pointsAlong, SIDE, type Spot, spotOf } from "./geometry";

const DOUBLE_TAP_MILLISECONDS = 400;

interface Props {
  /** Points to show as filled. */
  lit: number[];
  /** A point that waits for a second. */
  held?: number;
  /** Called at each point after a drag's first, with all its points so far. */
  onDrag: (points: number[], gesture: symbol) => void;
  onTap: (point: number) => void;
  /** Called for the second tap of a double tap, in place of `onTap`. */
  onDoubleTap?: () => void;
  /** SVG to draw under the points. */
  children: ComponentChildren;
}

export function Pad({ lit, held, onDrag, onTap, onDoubleTap, children }: Props): VNode {
  const finger = useSignal<{ spot: Spot; last?: number }>();
  // A drag that ends where it began also clicks that point.
  const hasDragged = useRef(false);
  const lastTap = useRef({ point: 0, time: 0 });

  const press = (down: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (!down.isPrimary || down.button !== 0) return;
    hasDragged.current = false;
    const pad = down.currentTarget;
    const gesture = Symbol();
    const points: number[] = [];

    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const { left, top, width } = pad.getBoundingClientRect();
      const scale = SIDE / width;
      const spot: Spot = [(event.clientX - left) * scale, (event.clientY - top) * scale];
      for (const point of pointsAlong(finger.value?.spot ?? spot, spot)) {
        if (point === points.at(-1)) continue;
        points.push(point);
        hasDragged.current = points.length > 1;
        if (hasDragged.current) onDrag([...points], gesture);
      }
      finger.value = { spot, last: points.at(-1) };
    };
    const listening = new AbortController();
    const lift = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      listening.abort();
      finger.value = undefined;
    };
    // On the window, so that a drag goes on past the pad's edge.
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", lift, { signal: listening.signal });
    addEventListener("pointercancel", lift, { signal: listening.signal });
    follow(down);
  };
  const click = (point: number, { detail }: MouseEvent): void => {
    if (hasDragged.current) return;
    const [before, time] = [lastTap.current, performance.now()];
    lastTap.current = { point, time };
    // A key's click has no `detail`. Not every browser counts a finger's taps there.
    const isSecond = point === before.point && time - before.time < DOUBLE_TAP_MILLISECONDS;
    if (detail > 0 && isSecond) onDoubleTap?.();
    else onTap(point);
  };
  const { spot, last } = finger.value ?? {};

  return (
    <div
      class="pad"
      role="group"
      aria-label="The nine points"
      onPointerDown={press}
      onTouchMove={(event) => {
        // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
        if (hasDragged.current) event.preventDefault();
      }}
      onKeyDown={(event) => {
        hasDragged.current = false;
        if (/^[1-9]$/.test(event.key) && !event.ctrlKey && !event.metaKey) onTap(Number(event.key));
      }}
    >
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        {children}
        {spot && last && <path class="tether" d={`M${spotOf(last).join(" ")}L${spot.join(" ")}`} />}
      </svg>
      {POINTS.map((point) => (
        <button
          class={lit.includes(point) ? "lit" : undefined}
          aria-label={`Point ${point}`}
          aria-pressed={point === held}
          onClick={(event) => click(point, event)}
        >
          <span>{point}</span>
        </button>
      ))}
    </div>
  );
}

import "./tiles.css";

import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Square } from "../core";
import { stepOf } from "../ui/arrows";
import { Checkbox } from "../ui/fields";
import { useReveal } from "../ui/reveal";
import { stored } from "../ui/stored";
import { sizeOf } from "./board";
import { followDrag, squareUnder } from "./drag";
import { Ground } from "./Ground";
import { Frame } from "./marks";

/** Beyond this side, a phone's tiles are too small for a finger unless the board is enlarged. */
const LONGEST_FOR_FINGERS = 7;
/** Beyond this side, only every fifth row and column has room for its number. */
const LONGEST_NUMBERED = 14;

const wantsLarge = stored("tiles.large", false);

interface Props {
  rows: string[];
  /** The keyboard's place, which is kept in view. */
  cursor: Signal<Square>;
  /** What a screen reader says of a tile. */
  describe: (square: Square) => string;
  onPick: (square: Square) => void;
  /** Given the tile of a press, makes the handler of the tiles that it may be dragged along. */
  startDrag?: (first: Square) => (squares: Square[]) => void;
  children: ComponentChildren;
}

/** A board that takes taps, drags and keys. */
export function Grid({ rows, cursor, describe, onPick, startDrag, children }: Props): VNode {
  const [height, width] = sizeOf(rows);
  const side = Math.max(height, width);
  const isLarge = wantsLarge.value && side > LONGEST_FOR_FINGERS;
  const margin = isLarge ? 0.7 : Math.max(0.4, side / 16);
  const [viewWidth, viewHeight] = [width + margin + margin / 8, height + margin + margin / 8];
  // The tile that was seen under the press: by its click, a typed size may have changed the board.
  const tapped = useRef<Square | undefined>(undefined);

  const within = ([row, column]: Square): Square => [
    Math.min(height, Math.max(1, row)),
    Math.min(width, Math.max(1, column)),
  ];
  const isOnBoard = (square: Square): boolean => String(within(square)) === String(square);
  const here = within(cursor.value);
  const frame = useReveal<SVGGElement>(String([cursor.value, isLarge]));

  const pressKey = (event: KeyboardEvent): void => {
    const step = stepOf(event);
    if (step) cursor.value = within([here[0] + step[0], here[1] + step[1]]);
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick(here);
  };
  const pressPointer = (event: PointerEvent & { currentTarget: SVGSVGElement }): void => {
    const first = squareUnder(event, event.currentTarget);
    tapped.current = isOnBoard(first) ? first : undefined;
    const scrolls = isLarge && event.pointerType !== "mouse";
    if (!startDrag || scrolls || !event.isPrimary || event.button !== 0) return;
    if (!isOnBoard(first)) return;
    const onDrag = startDrag(first);
    followDrag(event, (squares) => {
      // A drag ends in a click too.
      tapped.current = undefined;
      onDrag(squares.filter(isOnBoard));
    });
  };
  const click = (): void => {
    const square = tapped.current;
    if (square && isOnBoard(square)) onPick((cursor.value = square));
  };

  return (
    <>
      <div
        class={`grid scrolls ${isLarge ? "large" : startDrag ? "drags" : ""}`}
        role="application"
        aria-label={`A board of ${height} rows and ${width} columns. Arrow keys move, and Enter picks.`}
        tabIndex={0}
        onKeyDown={pressKey}
      >
        <svg
          class="marks"
          aria-hidden="true"
          viewBox={`${0.5 - margin} ${0.5 - margin} ${viewWidth} ${viewHeight}`}
          style={{ "--tiles-across": String(viewWidth) }}
          onPointerDown={pressPointer}
          onClick={click}
        >
          <Ground rows={rows} margin={margin} every={isLarge || side <= LONGEST_NUMBERED ? 1 : 5} />
          {children}
          <g ref={frame} class="cursor">
            <Frame square={here} kind="focus" />
          </g>
        </svg>
        <p class="unseen" role="status">
          Row {here[0]}, column {here[1]}: {describe(here)}
        </p>
      </div>
      {side > LONGEST_FOR_FINGERS && (
        <Checkbox label="Larger tiles" value={isLarge} onChange={(on) => (wantsLarge.value = on)} />
      )}
    </>
  );
}

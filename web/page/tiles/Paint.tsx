import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { type Square, tilesStudy } from "../core";
import { NumberField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { UndoRedo } from "../ui/UndoRedo";
import { counted } from "../ui/words";
import { isBlack, LONGEST_SIDE, painted, resized, sizeOf } from "./board";
import { board, boardSteps, setBoard, setRandomBoard } from "./game";
import { Grid } from "./Grid";
import { Diamonds, Dominoes, Legend } from "./marks";
import { LinkRemark, Share } from "./Share";

const study = computed(() => tilesStudy(board.value));

function describe(square: Square): string {
  const is = (other: Square): boolean => String(other) === String(square);
  if (isBlack(board.value, square)) return "black";
  const half = study.value.dominoes.find((domino) => domino.some(is))?.find((end) => !is(end));
  const cover = half ? `a domino with row ${half[0]}, column ${half[1]}` : "bare";
  return study.value.openings.some(is) ? `${cover}, a winning first move` : cover;
}

/** Paints tiles in the colour that `first` does not have, all as one step. */
function brush(first: Square): (squares: Square[]) => void {
  const [black, gesture] = [!isBlack(board.value, first), Symbol()];
  return (squares) => setBoard(painted(board.value, squares, black), gesture);
}

export function Paint(): VNode {
  const cursor = useSignal<Square>([1, 1]);
  const { winner, reason, dominoes, openings } = study.value;
  return (
    <div class="split tiles">
      <section class="card" aria-label="The board">
        <LinkRemark />
        <div class="state">
          <h2 aria-live="polite">Player {winner} wins</h2>
          <p class="small">Tap a tile to paint it black or white, or drag along a row.</p>
        </div>
        <Grid
          rows={board.value}
          cursor={cursor}
          describe={describe}
          onPick={(square) => brush(square)([square])}
          startDrag={brush}
        >
          <Dominoes dominoes={dominoes} />
          <Diamonds squares={openings} />
        </Grid>
        <Legend
          keys={[
            [<Diamonds squares={[[1, 1]]} />, "A winning first move"],
            [<path class="dominoes" d="M.76 1h.48" />, "A domino"],
            [<path class="blacks" d="M.65 .65h.7v.7h-.7z" />, "Black: out of play"],
          ]}
        />
      </section>
      <div class="stack">
        <Tools />
        <section class="card" aria-label="Why">
          <h2>
            {openings.length > 0
              ? counted(openings.length, "winning first move")
              : "No winning first move"}
          </h2>
          <p class="small">{reason.join(" ")}</p>
          <a class="button primary" href="#tiles/play">
            Play this board <Icon name="arrow" />
          </a>
        </section>
      </div>
    </div>
  );
}

function Tools(): VNode {
  const [height, width] = sizeOf(board.value);
  const side = { min: 1, max: LONGEST_SIDE };
  return (
    <section class="card" aria-label="Change the board">
      <div class="row">
        <UndoRedo steps={boardSteps} />
        <button onClick={() => setBoard(resized([], height, width))}>Clear</button>
        <Share />
      </div>
      <div class="row">
        <NumberField
          {...side}
          label="Rows"
          value={height}
          onChange={(rows) => setBoard(resized(board.value, rows, width))}
        />
        <NumberField
          {...side}
          label="Columns"
          value={width}
          onChange={(columns) => setBoard(resized(board.value, height, columns))}
        />
        <button onClick={setRandomBoard}>Random</button>
      </div>
    </section>
  );
}

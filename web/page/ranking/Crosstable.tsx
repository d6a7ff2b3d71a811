import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { stepOf } from "../ui/arrows";
import { useTyping } from "../ui/typing";
import { upTo } from "../ui/words";
import { beat, flip, games, nameOf, rename, solved } from "./games";

/** A button for each game. They are one stop for Tab, and arrow keys move among them. */
export function Crosstable(): VNode {
  const players = upTo(games.value.names.length);
  const { order } = solved.value.chain;
  const focused = useSignal<[number, number]>([1, 2]);
  const stop = Math.max(...focused.value) > players.length ? [1, 2] : focused.value;

  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = stepOf(event);
    if (!step) return;
    const [row, column] = focused.value;
    const far = row + step[0] === column + step[1] ? 2 : 1;
    const game = `[data-game="${row + far * step[0]},${column + far * step[1]}"]`;
    event.currentTarget.closest("table")?.querySelector<HTMLElement>(game)?.focus();
  };
  const cell = (one: number, other: number): VNode => {
    const [won, isLink] = [beat(one, other), order[order.indexOf(one) + 1] === other];
    return (
      <button
        class={isLink ? "won in-chain" : won ? "won" : "lost"}
        data-game={`${one},${other}`}
        tabIndex={one === stop[0] && other === stop[1] ? 0 : -1}
        aria-label={`${nameOf(one)} ${won ? "beat" : "lost to"} ${nameOf(other)}`}
        onFocus={() => (focused.value = [one, other])}
        onKeyDown={move}
        onClick={() => flip([one, other])}
      >
        {won ? "W" : "L"}
      </button>
    );
  };

  return (
    <div class="scrolls crosstable">
      <table>
        <tr>
          <td />
          {players.map((player) => (
            <th scope="col">
              <span class="number">{player}</span>
            </th>
          ))}
        </tr>
        {players.map((one) => (
          <tr>
            <th scope="row">
              <Name player={one} />
            </th>
            {players.map((other) => (
              <td>{one !== other && cell(one, other)}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

/** A text area, so that a long name wraps. An unseen copy of the name gives it its size. */
function Name({ player }: { player: number }): VNode {
  const name = games.value.names[player - 1] ?? "";
  const [key, typing] = useTyping(name, (text, gesture) =>
    rename(player, text.replace(/\s/g, " "), gesture),
  );
  return (
    <label class="name">
      <span class="number">{player}</span>
      <span class="sized" data-copy={name || nameOf(player)}>
        <textarea
          key={key}
          {...typing}
          aria-label={`Name of player ${player}`}
          aria-invalid={solved.value.namesakes.includes(player)}
          placeholder={nameOf(player)}
          rows={1}
          value={name}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.isComposing) event.preventDefault();
          }}
        />
      </span>
    </label>
  );
}

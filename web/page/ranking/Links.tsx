import type { VNode } from "preact";

import type { Chain } from "../core";
import { Icon } from "../ui/Icon";
import { useStored } from "../ui/stored";
import { grouped } from "../ui/words";
import { nameOf } from "./games";

const AT_FIRST = 100;

/** Players in a line, with the game between each and the next. */
export function Links({ chain, label }: { chain: Chain; label: string }): VNode {
  const showsAll = useStored(`ranking.all.${label}`, false);
  const { order, breaks } = chain;
  const shown = showsAll.value ? order : order.slice(0, AT_FIRST);
  const broken = new Set(breaks);
  return (
    <>
      <ol class="links" aria-label={label}>
        {shown.map((player, place) => (
          <li class={broken.has(place) ? "broken" : undefined}>
            <span class="player">
              <span class="number">{player}</span>
              <bdi>{nameOf(player)}</bdi>
            </span>
            {place + 1 < order.length && (
              <span class="game">
                {broken.has(place) ? "did not beat" : "beat"}
                <Icon name={broken.has(place) ? "cross" : "arrow"} />
              </span>
            )}
          </li>
        ))}
      </ol>
      {shown.length < order.length && (
        <button onClick={() => (showsAll.value = true)}>Show all {grouped(order.length)}</button>
      )}
    </>
  );
}

import type { VNode } from "preact";

import type { Choice, Plan } from "../core";
import { Notice } from "../ui/Notice";
import { change } from "./list";
import { type League, withChoices } from "./model";
import { isSheet } from "./plan";

/** Offers one file's choices to those that have its headers and no choices, such as next week's. */
export function Alike({ league, plans }: { league: League; plans: Plan[] }): VNode | null {
  const ownOf = ({ file }: Plan): Choice[] => league.files[file]?.choices ?? [];
  const isSet = (plan: Plan): boolean => !ownOf(plan).every(isSheet);
  const copiesOf = (model: Plan): Plan[] =>
    plans.filter((it) => !isSet(it) && it.headers.join("\n") === model.headers.join("\n"));
  const model = plans.find((it) => isSet(it) && it.headers.length > 0 && copiesOf(it).length > 0);
  if (!model) return null;
  const copies = copiesOf(model);
  const copy = (): void => {
    const choices = [...ownOf(model).filter((it) => !isSheet(it)), ...league.choices];
    let next = league;
    for (const plan of copies) next = withChoices(next, plan.file, [...ownOf(plan), ...choices]);
    change(next);
  };
  return (
    <Notice tone="warning">
      <div class="row apart">
        <p>
          The settings of <bdi>{model.name}</bdi> are not used for{" "}
          <bdi>{copies.map(({ name }) => name).join(", ")}</bdi>, although the columns are the same.
        </p>
        <button onClick={copy}>Use them</button>
      </div>
    </Notice>
  );
}

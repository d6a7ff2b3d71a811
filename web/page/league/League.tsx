import "./league.css";

import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";

import { Refusal } from "../ui/Notice";
import { Picture } from "../ui/Picture";
import { Working } from "../ui/Working";
import { Downloads } from "./Downloads";
import { Intake } from "./Intake";
import { Leagues } from "./Leagues";
import { current, isLoaded } from "./list";
import { StorageFaults } from "./Messages";
import { Order } from "./Order";
import { isReadAlike, picture, rank, ranking, reading } from "./season";
import { Standings } from "./Standings";
import { TableSettings } from "./TableSettings";
import { Verdict } from "./Verdict";
import { Why } from "./Why";

export function League(): VNode | null {
  useSignalEffect(() => {
    if (isLoaded.value) rank(current.value.league.value);
  });
  if (!isLoaded.value) return null;
  const league = current.value.league.value;
  const ranked = ranking.value.value;
  const error = ranking.error.value;
  const marked = ranked?.table.showsUpsets ? ", with the upsets marked" : "";
  return (
    <div class="stack">
      <StorageFaults />
      <Leagues />
      <Intake league={league} />
      <Working task={ranking} />
      {(ranked ?? error ?? (reading.value && !reading.value.error)) && (
        <div class="split league" key={current.value}>
          <section class="card" aria-label="The table">
            <Order league={league} />
            <Refusal error={error} />
            {ranked && (
              <div class="stack ranked" aria-busy={!isReadAlike(ranked.league, league)}>
                {league.title.trim() && (
                  <h2 class="title">
                    <bdi>{league.title}</bdi>
                  </h2>
                )}
                <Verdict table={ranked.table} league={league} />
                <Standings table={ranked.table} />
              </div>
            )}
            <TableSettings league={league} />
          </section>
          {ranked && <Why table={ranked.table} effort={league.effort} />}
        </div>
      )}
      {ranked && <Downloads league={league} />}
      {ranked && picture.value && (
        <section class="card crossing">
          <h2>Who beat whom</h2>
          <Picture
            svg={picture.value}
            label={`Every pair’s games in the order of the table${marked}`}
          />
        </section>
      )}
    </div>
  );
}

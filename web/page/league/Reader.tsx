// How the files were read, and the ways to have them read otherwise.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Choice, Plan, Reading } from "../core";
import { Checkbox, Select } from "../ui/fields";
import * as actions from "./actions";
import { Encoding } from "./Encoding";
import { change } from "./list";
import { choicesOf, type League, valueIn, withChoices } from "./model";
import { advised, edited, type Edits, isSheet, OTHERS, rolesOf, valueOf } from "./plan";
import { Preview } from "./Preview";
import { Remarks } from "./Remarks";
import { Setting } from "./Setting";
import { Sheets } from "./Sheets";

const NO_EDITS: Edits = { values: {} };
const NO_PLAN: Plan = {
  file: 0,
  name: "",
  sheets: [],
  headers: [],
  rows: [],
  used: [],
  settings: [],
};

export function Reader({ reading, league }: { reading: Reading; league: League }): VNode {
  const { plans, error, unclear, undecodable } = reading;
  const picked = useSignal(0);
  useLayoutEffect(() => {
    const refused = plans.findLastIndex(({ file }) => file === error?.file);
    if (refused >= 0) picked.value = refused;
    else if (picked.value >= plans.length) picked.value = 0;
  }, [reading]);
  const plan = plans[picked.value] ?? NO_PLAN;
  const own = league.files[plan.file]?.choices ?? [];
  const choices = choicesOf(league, plan.file);
  const roles = rolesOf(plan, choices);
  const edits = useSignal(NO_EDITS);
  useLayoutEffect(() => void (edits.value = NO_EDITS), [plan.file, JSON.stringify(choices)]);
  // Roles that were chosen by position do not fit other columns.
  useLayoutEffect(
    () => void (edits.value = { values: edits.value.values }),
    [picked.value, roles.length],
  );
  const firstPlans = plans.filter(({ file }, at) => file !== plans[at - 1]?.file);

  const isForAlike = useSignal(true);
  const readBy = (next: Choice[], file = plan.file): void => {
    edits.value = NO_EDITS;
    void actions.readBy(file, next, isForAlike.value);
  };
  const follow = (advice: Choice[], file?: number): void => {
    const advisedFor = (first: Plan): Choice[] => {
      const [its, made] = first.file === plan.file ? [plan, edits.value] : [first, NO_EDITS];
      return advised(its, choicesOf(league, its.file), made, advice);
    };
    const one = firstPlans.find((first) => first.file === file);
    if (one) readBy(advisedFor(one), one.file);
    else
      change(firstPlans.reduce((next, it) => withChoices(next, it.file, advisedFor(it)), league));
  };
  const found = (setting: string): string | undefined =>
    valueIn(choices, setting) === undefined ? valueIn(plan.settings, setting) : undefined;
  const encoding = valueIn(choices, "encoding");
  // Forfeits and a workbook's sheets have controls of their own.
  const more = OTHERS.filter(
    ({ setting }) => setting !== "forfeits" && !(setting === "sheet" && plan.sheets.length > 0),
  );
  const hasMore = more.some(
    ({ setting }) => setting !== "encoding" && valueIn(choices, setting) !== undefined,
  );

  return (
    <>
      <Remarks reading={reading} league={league} onAdvice={follow} />
      {firstPlans.map((first) => (
        <Sheets key={first.file} league={league} plan={first} />
      ))}
      {(undecodable || encoding) && (
        <Encoding
          value={encoding}
          onChange={(label) => readBy(edited(plan, choices, { values: { encoding: label } }))}
        />
      )}
      <Disclosure
        summary={unclear ? "Say what the columns hold" : "See or change how it was read"}
        isNeeded={unclear}
      >
        <div class="stack">
          {plans.length > 1 && (
            <Select
              label="File"
              options={plans.map(({ name }, at) => [String(at), name])}
              value={String(picked.value)}
              onChange={(at) => (picked.value = Number(at))}
            />
          )}
          <Preview
            plan={plan}
            roles={edits.value.roles ?? roles}
            onChange={(chosen) => (edits.value = { ...edits.value, roles: chosen })}
          />
          <Disclosure summary="More settings" isNeeded={hasMore}>
            <div class="settings">
              {more.map((menu) => {
                const { setting } = menu;
                const { values } = edits.value;
                return (
                  <Setting
                    key={setting}
                    menu={menu}
                    value={setting in values ? values[setting] : valueOf(setting, plan, choices)}
                    found={found(setting)}
                    onChange={(value) =>
                      (edits.value = { ...edits.value, values: { ...values, [setting]: value } })
                    }
                  />
                );
              })}
            </div>
          </Disclosure>
          {league.files.length > 1 && (
            <Checkbox
              label="Also change the files with the same columns and settings"
              value={isForAlike.value}
              onChange={(on) => (isForAlike.value = on)}
            />
          )}
          <div class="row">
            <button class="primary" onClick={() => readBy(edited(plan, choices, edits.value))}>
              Read it this way
            </button>
            {own.some((choice) => !isSheet(choice)) && (
              <button onClick={() => readBy([...own.filter(isSheet), ...league.choices])}>
                Reset
              </button>
            )}
          </div>
        </div>
      </Disclosure>
    </>
  );
}

/** It opens when it is needed, and only the user closes it. */
function Disclosure(props: { summary: string; isNeeded: boolean; children: VNode }): VNode {
  const isOpen = useSignal(props.isNeeded);
  useLayoutEffect(() => void (isOpen.value ||= props.isNeeded), [props.isNeeded]);
  return (
    <details open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {props.children}
    </details>
  );
}

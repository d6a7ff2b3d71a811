// What the menus show of the reader's plan, and the choices that an edit of them stands for.
//
// The menus know a column by its position. Only the core turns positions into the values of
// settings, and back.

import { type Choice, leagueChoice, leagueColumns, leagueMenus, type Plan } from "../core";
import { isShared, valueIn } from "./model";

const MENUS = leagueMenus();
/** The settings that name columns. */
export const ROLES = MENUS.filter(({ takes }) => takes === "column" || takes === "columns");
export const OTHERS = MENUS.filter((menu) => !ROLES.includes(menu));

export const NOT_USED = "";
/** A crosstable or a Swiss event may find its columns of results by itself. No setting names them. */
export const AUTOMATIC = "automatic";
export const IGNORE = "ignore";

/** These decide a file's header and rows, whatever they mean. */
const LAYOUT = ["input_format", "encoding", "delimiter", "sheet", "header_row", "no_header"];
/** With these, the columns stay where they are, but their headers may change. */
const OF_THE_HEADER = ["no_header", "header_row", "encoding"];
/** With these, the file has other columns. */
const OF_THE_COLUMNS = ["input_format", "delimiter"];

/** What the user has changed in the menus since the files were read. */
export interface Edits {
  /** The role of every column, once one has been changed. */
  roles?: string[];
  /** The other settings. One that is taken away is there, as undefined. */
  values: Record<string, string | undefined>;
}

function isRole({ setting }: Choice): boolean {
  return ROLES.some((menu) => menu.setting === setting);
}

export function isLayout({ setting }: Choice): boolean {
  return LAYOUT.includes(setting);
}

export function isSheet({ setting }: Choice): boolean {
  return setting === "sheet";
}

export function takesList(setting: string): boolean {
  return ROLES.some((menu) => menu.setting === setting && menu.takes === "columns");
}

/** The columns that have a setting, in that setting's order. A refused file has only the given. */
function assigned({ headers, used }: Plan, given: Choice[]): [string, number][] {
  const named = given.filter(isRole).flatMap(({ setting, value }) => {
    const columns = [...leagueColumns(setting, value, headers)];
    return columns.map((column): [string, number] => [setting, column]);
  });
  return [...used, ...named];
}

export function findsItsColumns({ used }: Plan): boolean {
  const has = (role: string): boolean => used.some(([setting]) => setting === role);
  return has("names") && !has("opponents");
}

/** For each column, the setting that it serves as, which may be to be ignored. */
function settingsOf(plan: Plan, given: Choice[]): string[] {
  const width = Math.max(plan.headers.length, ...plan.rows.map((row) => row.length));
  const settings = Array<string>(width).fill(findsItsColumns(plan) ? AUTOMATIC : NOT_USED);
  for (const [setting, column] of assigned(plan, given).reverse()) settings[column] = setting;
  return settings;
}

/** What each column's menu says. */
export function rolesOf(plan: Plan, given: Choice[]): string[] {
  return settingsOf(plan, given).map((setting) => (setting === IGNORE ? NOT_USED : setting));
}

/** Gives `column` a role, and takes that from any other if only one column can have it. */
export function withRole(roles: string[], column: number, role: string): string[] {
  const isSingle = role !== AUTOMATIC && !takesList(role);
  return roles.map((other) => (isSingle && other === role ? NOT_USED : other)).with(column, role);
}

/** The choices for these roles. They name columns by `headers`, or else by position alone. */
function naming(roles: string[], plan: Plan, given: Choice[], headers?: string[]): Choice[] {
  const before = settingsOf(plan, given);
  // The reader would use a column again, unless it is told to ignore it.
  const settings = roles.map((role, column) =>
    role === NOT_USED && before[column] ? IGNORE : role,
  );
  const places = assigned(plan, given);
  return ROLES.flatMap(({ setting }) => {
    const columns = [...settings.keys()].filter((column) => settings[column] === setting);
    if (columns.length === 0) return [];
    // Some lists have an order, such as a shoot-out's two sides. It holds until one is added to.
    const order = places.filter(([other]) => other === setting).map(([, column]) => column);
    if (columns.every((column) => order.includes(column))) {
      columns.sort((one, other) => order.indexOf(one) - order.indexOf(other));
    }
    return leagueChoice(setting, Uint32Array.from(columns), headers);
  });
}

/** What a menu that is no column's says. A switch also shows what the reader found by itself. */
export function valueOf(setting: string, plan: Plan, given: Choice[]): string | undefined {
  const isSwitch = OTHERS.find((menu) => menu.setting === setting)?.takes === "nothing";
  return valueIn(isSwitch ? [...given, ...plan.settings] : given, setting);
}

/** The choices that read the files as the edited menus say. */
export function edited(plan: Plan, given: Choice[], edits: Edits): Choice[] {
  const isChanged = (setting: string): boolean =>
    setting in edits.values && edits.values[setting] !== valueOf(setting, plan, given);
  const values = new Map<string, string | undefined>();
  for (const { setting } of OTHERS) {
    values.set(setting, isChanged(setting) ? edits.values[setting] : valueIn(given, setting));
  }
  const others = (): Choice[] =>
    [...values].flatMap(([setting, value]) => (value === undefined ? [] : { setting, value }));
  if (isChanged("sheet")) return others().filter((it) => isSheet(it) || isShared(it));

  const foundNoHeader =
    valueIn(plan.settings, "no_header") === "" && valueIn(given, "no_header") === undefined;
  if (isChanged("no_header")) {
    if (values.get("no_header") === "") values.delete("header_row");
    else if (foundNoHeader) values.set("header_row", values.get("header_row") ?? "1");
  }
  if (!edits.roles && OF_THE_COLUMNS.some(isChanged)) return others();

  const givenRoles = given.filter(isRole);
  const isRenamed = OF_THE_HEADER.some(isChanged);
  const mustName = edits.roles || isChanged("no_header") || (isRenamed && givenRoles.length > 0);
  if (!mustName) return [...givenRoles, ...others()];
  // Once its columns are named, the reader no longer asks whether a table has a header.
  if (foundNoHeader && !values.get("header_row")) values.set("no_header", "");
  const roles = edits.roles ?? rolesOf(plan, given);
  return [...naming(roles, plan, given, isRenamed ? undefined : plan.headers), ...others()];
}

/** The choices for other sheets than were `read`. The file's own stay while one of those does. */
export function withSheets(given: Choice[], read: string[], sheets: string[]): Choice[] {
  const isKept = sheets.some((sheet) => read.includes(sheet));
  const others = given.filter((it) => !isSheet(it) && (isKept || isShared(it)));
  return [...others, { setting: "sheet", value: sheets.join("\n") }];
}

/** The choices that follow the reader's advice, along with the edits that it does not overrule. */
export function advised(plan: Plan, given: Choice[], edits: Edits, advice: Choice[]): Choice[] {
  const columns = advice.filter(isRole);
  const values = { ...edits.values };
  for (const choice of advice) if (!isRole(choice)) values[choice.setting] = choice.value;
  const roles = columns.length > 0 ? undefined : edits.roles;
  const stays = ({ setting }: Choice): boolean =>
    setting === IGNORE || valueIn(columns, setting) === undefined;
  return [...edited(plan, given, { roles, values }).filter(stays), ...columns];
}

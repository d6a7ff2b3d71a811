// What any version of the page has stored or saved opens whole.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import {
  column,
  expectSeason,
  files,
  leagues,
  openLeague,
  records,
  reloadWhenKept,
  showMenus,
  startSeason,
} from "./league";
import { button, choose, download, expect, standings, test, visit } from "./page";

test.beforeEach(async ({ page }) => {
  await visit(page, "league");
  await expect(standings(page)).toHaveCount(5);
});

test("a league that version 1 stored opens whole", async ({ page }) => {
  const league = {
    name: "club.csv",
    file: "year,zork,blip\n1,Bo,Al\n1,Cy,Bob\n1,Cy,Al\n1,Di,Cy\n2,Al,Ed\n",
    choices: [
      { setting: "loser", value: "zork" },
      { setting: "winner", value: "blip" },
      { setting: "where", value: "year=1" },
      { setting: "aliases", value: "Bob,Bo" },
    ],
    minGames: 2,
    ranges: true,
    effort: 10,
  };
  const expectWhole = async (): Promise<void> => {
    await expect(leagues(page)).toHaveText(["club.csv", "Example"]);
    await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
    await expect(page.getByRole("table", { name: "Not ranked" })).toContainText("Di");
    await expect(page.getByLabel("Effort")).toHaveValue("10");
    await showMenus(page);
    await expect(column(page, "blip")).toHaveValue("winner");
    await expect(page.getByLabel("Names to merge")).toHaveValue("Bob,Bo");
  };
  await records(page, { "pathproof.1.league": league });
  await page.reload();
  await expectWhole();

  expect(await records(page)).not.toContain("pathproof.1.league");
  await reloadWhenKept(page, '"ranges":true');
  await expectWhole();
});

test("the columns that version 1 stored by position are not taken for headers", async ({
  page,
}) => {
  const league = {
    name: "Pasted results",
    file: "Team,1,2,3,4\nAl,9,9,1,1\nBo,5,5,5,5\nCy,1,1,9,9\n",
    choices: [
      { setting: "player", value: "Team" },
      ...["2", "3", "4"].map((value) => ({ setting: "events", value })),
    ],
    minGames: 0,
    ranges: false,
    effort: 1,
  };
  await records(page, { "pathproof.1.league": league });
  await page.reload();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await showMenus(page);
  await expect(column(page, "1")).toHaveValue("events");
  await expect(column(page, "4")).toHaveValue("");
});

function bytes(text: string, encoding: BufferEncoding): number[] {
  return [...Buffer.from(text, encoding)];
}

for (const encoding of ["latin1", "utf16le"] as const) {
  test(`a league that version 1 stored in ${encoding} opens whole`, async ({ page }) => {
    const file = bytes("Sieger,Gäste\nZoë,René\n", encoding);
    const choices = [
      { setting: "winner", value: "Sieger" },
      { setting: "loser", value: "Gäste" },
    ];
    const league = { name: "club.csv", file, choices, minGames: 0, ranges: false, effort: 1 };
    await records(page, { "pathproof.1.league": league });
    await page.reload();
    await expect(standings(page)).toHaveText(["Zoë", "René"]);
    const menu = page.getByLabel("Language of the names");
    await expect(menu).toHaveCount(encoding === "latin1" ? 1 : 0);
  });
}

/** A league as version 2 stored it. */
function version2(files: Record<string, number[]>, choices: object[] = []): object {
  return {
    files: Object.entries(files).map(([name, file]) => ({ name, file })),
    choices,
    byPoints: true,
    points: "2,1,0",
    tieBreaks: [],
    title: "Our club",
    minGames: 0,
    ranges: false,
    intervals: false,
    resamples: 1000,
    seed: 0,
    effort: 1,
  };
}

test("leagues that version 2 stored open whole, whatever their encodings", async ({ page }) => {
  const current = version2({
    "excel.csv": [...bytes("winner,loser\nZoë,René\n", "latin1"), ...bytes("Zoë,Łucja\n", "utf8")],
    "sound.csv": bytes("winner,loser\nRené,Łucja\n", "utf8"),
    "wide.csv": bytes("winner,loser\nZoë,Łucja\n", "utf16le"),
  });
  const replaced = version2(
    {
      "polish.csv": bytes("winner,loser\n£ucja,Al\n", "latin1"),
      "new.csv": bytes("winner,loser\nŁucja,Al\n", "utf8"),
    },
    [{ setting: "encoding", value: "latin2" }],
  );
  await records(page, { "pathproof.2.league": { current, replaced } });
  await page.reload();
  await expect(standings(page)).toHaveText(["Zoë", "René", "Łucja"]);
  await expect(page.getByRole("heading", { name: "Our club" })).toBeVisible();

  await page.getByLabel("Title").fill("Renamed");
  await expect.poll(() => records(page)).not.toContain("pathproof.2.league");
  await reloadWhenKept(page, "Renamed");
  await expect(standings(page)).toHaveText(["Zoë", "René", "Łucja"]);
  await expect(leagues(page)).toHaveText(["Our club", "Renamed", "Example"]);
  await openLeague(page, "Our club");
  await expect(standings(page)).toHaveText(["Łucja", "Al"]);
  await expect(page.getByLabel("Language of the names")).toHaveValue("latin2");
});

test("the choices that version 2 stored apply to each of its files", async ({ page }) => {
  const both = {
    "a.csv": bytes("div,zork,blip\nA,Bo,Al\nB,Yu,Zed\n", "utf8"),
    "b.csv": bytes("div,zork,blip\nA,Cy,Bob\nA,Cy,Al\nB,Al,Zed\n", "utf8"),
  };
  const values = { winner: "blip", loser: "zork", where: "div=A", aliases: "Bob,Bo" };
  const choices = Object.entries(values).map(([setting, value]) => ({ setting, value }));
  await records(page, { "pathproof.2.league": { current: version2(both, choices) } });
  await page.reload();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
});

const AWARDED = { "cup.csv": bytes("home,away,score\nAl,Bo,1-0\nBo,Al,3-0 (awarded)\n", "utf8") };

test("a table by points keeps the rule for forfeits that its version had", async ({ page }) => {
  await records(page, {
    "pathproof.2.league": { current: { ...version2(AWARDED), title: "Two" } },
    "pathproof.3.league": { current: { ...version2(AWARDED), title: "Three" } },
  });
  await page.reload();
  await expect(page.locator("td.points")).toHaveText(["2", "2"]);
  await openLeague(page, "Two");
  await expect(page.locator("td.points")).toHaveText(["2", "0"]);
});

test("two tabs that open at once migrate a league once", async ({ page, context }) => {
  await records(page, { "pathproof.2.league": { current: version2(AWARDED) } });
  const other = await context.newPage();
  await Promise.all([page.reload(), visit(other, "league")]);
  for (const tab of [page, other]) await expect(leagues(tab)).toHaveText(["Our club", "Example"]);
});

test("an old league opens, and stays stored, if there is no room to migrate it", async ({
  page,
}) => {
  await records(page, { "pathproof.2.league": { current: version2(AWARDED) } });
  await page.addInitScript(() => {
    const whole = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    const makeRoom = (): object => Object.defineProperties(IDBObjectStore.prototype, whole);
    addEventListener("input", makeRoom, { capture: true });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await expect(standings(page)).toHaveText(["Al", "Bo"]);
  await expect(page.getByRole("alert")).toContainText("not kept");
  expect(await records(page)).toContain("pathproof.2.league");
  await page.getByLabel("Title").fill("Moved");
  await expect.poll(() => records(page)).not.toContain("pathproof.2.league");
  await page.reload();
  await expect(leagues(page)).toHaveText(["Moved", "Example"]);
});

/** Version 1 of the saved file. */
const SAVED = readFileSync(new URL("league-1.pathproof", import.meta.url), "utf8");

async function expectFixture(page: Page): Promise<void> {
  await expect(leagues(page)).toHaveText(["Club night", "Example"]);
  await expect(standings(page)).toHaveText(["Zoë", "Bo*", "Al"]);
  await expect(page.locator("td.points")).toHaveText(["4", "1", "0"]);
  expect(JSON.parse(await download(page, "Save to a file"))).toMatchObject({ league: SETTINGS });
}

const SETTINGS = {
  choices: [{ setting: "aliases", value: "Bob,Bo" }],
  byPoints: true,
  byRating: false,
  points: "2,1,0",
  tieBreaks: ["wins"],
  overtime: "2,1",
  bye: "1",
  adjustments: "Bo=-1",
  upsets: true,
  title: "Club night",
  minGames: 1,
  ranges: false,
  intervals: false,
  resamples: 200,
  seed: 7,
  effort: 10,
};

test("a league that version 4 stored opens whole", async ({ page }) => {
  const latin = { setting: "encoding", value: "windows-1252" };
  const roles = [
    { setting: "winner", value: "blip" },
    { setting: "loser", value: "zork" },
  ];
  const files = [
    { name: "a.csv", file: bytes("winner,loser\nZoë,Bo\n", "latin1"), choices: [latin] },
    { name: "b.csv", file: "zork,blip\nAl,Bob\nAl,Zoë\n", choices: roles },
  ];
  await records(page, {
    "pathproof.4.league.1798700000000-a": {
      revision: "1798700000001-a",
      league: { ...SETTINGS, files },
    },
    "pathproof.4.league.1798700000002-b": { revision: "1798700000003-b" },
  });
  await page.reload();
  await expectFixture(page);
});

test("a file that version 1 saved opens whole, under any name", async ({ page }) => {
  await choose(page, "from mail.txt", SAVED);
  await expectFixture(page);
});

test("a saved league opens in another browser, and never over a league", async ({
  page,
  browser,
}) => {
  await startSeason(page);
  const saved = await download(page, "Save to a file");
  const other = await browser.newPage();
  await visit(other, "league");
  await choose(other, "Spring.pathproof", saved);
  await expectSeason(other);
  await other.close();

  await button(page, "Remove week3.csv").click();
  await choose(page, "Spring.pathproof", saved);
  await expectSeason(page);
  await expect(leagues(page)).toHaveText(["Spring", "Spring (2)", "Example"]);
  await openLeague(page, "Spring");
  await expect(files(page)).toHaveCount(2);
});

test("a saved file that is damaged, or from a later version, is refused", async ({ page }) => {
  await startSeason(page);
  const withData = (data: Buffer): string =>
    SAVED.replace(/"gzip": "[^"]*"/, `"gzip": "${data.toString("base64")}"`);
  const altered = gzipSync("winner,loser\nAl,Bo\n", { level: 0 });
  altered.write("Ed", altered.indexOf("Al"));
  const cases = {
    short: [SAVED.slice(0, -40), "damaged"],
    empty: ["", "damaged"],
    altered: [withData(altered), "damaged"],
    mistyped: [SAVED.replace('"Club night"', "7"), "damaged"],
    lacking: [SAVED.replace('"tieBreaks"', '"tie"'), "damaged"],
    twice: [SAVED.replace("b.csv", "a.csv"), "damaged"],
    unknown: [SAVED.replace('"aliases"', '"x; echo"'), "damaged"],
    later: [SAVED.replace('"version": 1', '"version": 2'), "later version"],
  };
  for (const [name, [text = "", cause = ""]] of Object.entries(cases)) {
    await choose(page, `${name}.pathproof`, text);
    await expect(page.getByRole("alert")).toContainText(
      new RegExp(`${name}.pathproof: .*${cause}`),
    );
  }
  await expect(leagues(page)).toHaveText(["Spring", "Example"]);
  await expectSeason(page);
});

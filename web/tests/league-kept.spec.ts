// No league is lost by a slip, by a second tab, or by a failure of storage.

import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";

import {
  chooseAll,
  expectSeason,
  files,
  leagues,
  openLeague,
  pasteAnywhere,
  rankText,
  records,
  reloadWhenKept,
  startSeason,
  textBox,
} from "./league";
import { button, choose, download, expect, standings, test, visit } from "./page";

const CORRECTED = ["week2.csv", "home,away,score\nBo,Cy,2-2\n"];
const CORRECTED_POINTS = ["7", "4", "2"];
const CLUB = "winner,loser\nAl,Bo\nBo,Cy\n";

test.beforeEach(async ({ page }) => {
  await visit(page, "league");
  await expect(standings(page)).toHaveCount(5);
});

function notice(page: Page): Locator {
  return page.locator(".outcome");
}

async function undoInNotice(page: Page): Promise<void> {
  await notice(page).getByRole("button", { name: "Undo" }).click();
}

/** Opens the season in a second tab. */
async function secondTab(page: Page): Promise<Page> {
  await expect.poll(() => records(page)).toContain("5,2,0");
  const tab = await page.context().newPage();
  await visit(tab, "league");
  await expectSeason(tab);
  return tab;
}

for (const label of ["Choose a file", "Add a file"]) {
  test(`${label}: a corrected copy replaces its namesake, and the rest stay`, async ({ page }) => {
    await startSeason(page);
    await chooseAll(page, label, [CORRECTED]);
    await expectSeason(page, CORRECTED_POINTS);
    await expect(notice(page)).toContainText(/Replaced .week2.csv/);
    await undoInNotice(page);
    await expectSeason(page);
    await expect(notice(page)).toBeEmpty();
  });
}

test("the copy that was replaced can be brought back after a reload", async ({ page }) => {
  await startSeason(page);
  await chooseAll(page, "Choose a file", [CORRECTED]);
  await reloadWhenKept(page, '"previous"');
  await expectSeason(page, CORRECTED_POINTS);
  await button(page, "Bring back the other copy of week2.csv").click();
  await expectSeason(page);
});

test("a copy under a browser's name for it is asked about", async ({ page }) => {
  await startSeason(page);
  await chooseAll(page, "Add a file", [CORRECTED.with(0, "Week2 (1).csv")]);
  await expect(notice(page)).toContainText(/replace .week2.csv/);
  await expectSeason(page);
  await button(page, "Replace").click();
  await expectSeason(page, CORRECTED_POINTS);
});

test("a namesake that was no correction can be added, or start a league", async ({ page }) => {
  await startSeason(page);
  await chooseAll(page, "Add a file", [CORRECTED]);
  await button(page, "Keep both").click();
  await expect(page.locator("td.points")).toHaveText(["7", "7", "4"]);
  await button(page, "Remove week2 (2).csv").click();
  await chooseAll(page, "Choose a file", [CORRECTED]);
  await button(page, "Start a new league instead").click();
  await expect(standings(page)).toHaveCount(2);
  await button(page, "Go back to it").click();
  await expectSeason(page);
});

test("the season stays in the list while other files are looked at", async ({ page }) => {
  await startSeason(page);
  await choose(page, "cup.csv", "winner,loser\nDi,Ed\n");
  await expect(standings(page)).toHaveText(["Di", "Ed"]);
  await choose(page, "shield.csv", "winner,loser\nFay,Gus\n");
  await reloadWhenKept(page, "shield.csv");
  await expect(standings(page)).toHaveText(["Fay", "Gus"]);
  expect(await records(page)).toContain("week1.csv");
  await expect(leagues(page)).toHaveText(["Spring", "cup.csv", "shield.csv", "Example"]);
  await chooseAll(page, "Choose a file", [CORRECTED]);
  await page.getByRole("button", { name: /Replace it in “.Spring/ }).click();
  await expectSeason(page, CORRECTED_POINTS);
  await expect.poll(() => records(page)).toContain('"previous"');
  await openLeague(page, "cup.csv");
  const nextWeek = await page.context().newPage();
  await visit(nextWeek, "league");
  await expect(standings(nextWeek)).toHaveText(["Di", "Ed"]);
});

test("a file that started a league can join the last one instead", async ({ page }) => {
  await startSeason(page);
  await choose(page, "week4.csv", "home,away,score\nAl,Bo,1-0\n");
  await button(page, "Add to it instead").click();
  await expect(page.locator("td.points")).toHaveText(["12", "5", "2"]);
  await expect(leagues(page)).toHaveText(["Spring", "Example"]);
});

test("Remove beside a refused file removes only that file", async ({ page }) => {
  await startSeason(page);
  for (const label of ["Choose a file", "Add a file"]) {
    await chooseAll(page, label, [["letter.txt", "Dear Al\n"]]);
    await expect(page.getByRole("alert")).toBeVisible();
    await page.getByRole("button", { name: /^Remove( letter.txt)?$/ }).click();
    await expectSeason(page);
    await expect(leagues(page)).toHaveText(["Spring", "Example"]);
  }
});

test("a league's settings outlast its last file", async ({ page }) => {
  await choose(page, "old.csv", CLUB);
  await page.getByLabel("Title").fill("Our club");
  await button(page, "Remove old.csv").click();
  await expect(standings(page)).toHaveCount(0);
  await reloadWhenKept(page, '"files":[]');
  await choose(page, "new.csv", CLUB);
  await expect(page.getByRole("heading", { name: "Our club" })).toBeVisible();
});

test("Delete names the league, can be undone, and leaves nothing of it", async ({ page }) => {
  const deleteByKeyboard = async (): Promise<void> => {
    await button(page, "Delete").press("Enter");
    await expect(page.getByRole("alert")).toContainText(/Delete “.Spring.”.* 3 files/);
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await expect(notice(page)).toBeFocused();
    await expect.poll(() => records(page)).not.toMatch(/Spring|week/);
  };
  await choose(page, "club.csv", CLUB);
  await expect(files(page)).toHaveCount(1);
  await startSeason(page);
  await deleteByKeyboard();
  await undoInNotice(page);
  await reloadWhenKept(page, "Spring");
  await expectSeason(page);
  await deleteByKeyboard();
  await page.reload();
  await expect(leagues(page)).toHaveText(["club.csv", "Example"]);
});

test("an older tab catches up, so both tabs' changes survive", async ({ page }) => {
  await startSeason(page);
  const newer = await secondTab(page);
  await chooseAll(newer, "Add a file", [["week4.csv", "home,away,score\nAl,Bo,1-0\n"]]);
  await expect(files(page)).toHaveCount(4);
  await page.getByLabel("Title").fill("Summer");
  await reloadWhenKept(page, "Summer");
  for (const tab of [page, newer]) {
    await expect(files(tab)).toHaveCount(4);
    await expect(leagues(tab)).toHaveText(["Summer", "Example"]);
  }

  await button(newer, "Delete").click();
  await button(newer, "Delete it").click();
  await expect(notice(page)).toContainText("deleted in another tab");
  await undoInNotice(page);
  await expect(leagues(newer)).toHaveText(["Summer", "Example"]);
});

test("a tab that has missed another's change keeps its own version apart", async ({ page }) => {
  await page.context().addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => undefined;
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });
  await page.reload();
  await startSeason(page);
  const newer = await secondTab(page);
  await button(newer, "Remove week3.csv").click();
  await expect.poll(() => records(page)).not.toContain("week3.csv");
  await page.getByLabel("Title").fill("Summer");
  await expect(notice(page)).toContainText("Another tab");
  await reloadWhenKept(page, "Summer");
  await expectSeason(page);
  await openLeague(page, "Spring");
  await expect(files(page)).toHaveCount(2);
});

test("a league is stored again if the browser clears its storage meanwhile", async ({ page }) => {
  await startSeason(page);
  await reloadWhenKept(page, "5,2,0");
  await expectSeason(page);
  await page.evaluate(async () => {
    const opening = indexedDB.open("keyval-store");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.transaction("keyval", "readwrite").objectStore("keyval").clear();
    dispatchEvent(new Event("focus"));
  });
  await reloadWhenKept(page, "Spring");
  await expectSeason(page);
});

test("a change that cannot be stored is reported in view, until one can", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  await startSeason(page);
  await expect.poll(() => records(page)).toContain("5,2,0");
  const makeRoom = await page.evaluateHandle(() => {
    const whole = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    // As with a full disk, the transaction fails after it has begun.
    IDBObjectStore.prototype.put = function (this: IDBObjectStore) {
      queueMicrotask(() => this.transaction.abort());
      return this.get("") as IDBRequest<IDBValidKey>;
    };
    return () => void Object.defineProperties(IDBObjectStore.prototype, whole);
  });
  await page.getByLabel("Forfeits").selectOption("skip");
  await button(page, "Proof").scrollIntoViewIfNeeded();
  await expect(page.getByRole("alert")).toContainText(/Spring.*not kept/);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  expect(await records(page)).toContain("5,2,0");

  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asking).dismiss();
  await makeRoom.evaluate((call) => call());
  await page.getByLabel("Title").fill("Summer");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await reloadWhenKept(page, '"skip"');
});

test("with storage turned off, a league is ranked and can be saved", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("storage could not be read");
  await choose(page, "club.csv", CLUB);
  await expect(standings(page)).toHaveCount(3);
  const saving = page.waitForEvent("download");
  await page.getByRole("alert").getByRole("button", { name: "Save to a file" }).click();
  expect((await saving).suggestedFilename()).toBe("club.csv.pathproof");
});

test("Paste shows the games that are loaded", async ({ page }) => {
  const more = `${CLUB}Cy,Di\n`;
  await rankText(page, CLUB);
  await button(page, "Paste").click();
  await pasteAnywhere(page, more);
  await button(page, "Paste").click();
  await expect(textBox(page)).toHaveValue(more);
  await button(page, "Rank these").click();
  await expect(standings(page)).toHaveCount(4);
  await button(page, "Paste").click();
  await expect(textBox(page)).toHaveValue(more);
  await button(page, "Rank these").click();
  await button(page, "Undo").first().click();
  await expect(textBox(page)).toHaveValue(CLUB);
});

test("this week's results can be added, with any header or none", async ({ page }) => {
  await pasteAnywhere(page, CLUB);
  await expect(standings(page)).toHaveCount(3);
  for (const week of ["winner,loser\nCy,Di\n", "Di,Ed\n", "loser,winner\nFay,Ed\n"]) {
    await pasteAnywhere(page, week);
    await button(page, "Add to this league").click();
  }
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy", "Di", "Ed", "Fay"]);
  await button(page, "Paste").click();
  await page.getByLabel("Text", { exact: true }).selectOption("Pasted results");
  await expect(textBox(page)).toHaveValue(/Al,Bo/);
  await textBox(page).fill((await textBox(page).inputValue()).replace("Al,Bo", "Gus,Bo"));
  await button(page, "Replace “Pasted results”").click();
  await expect(standings(page)).toHaveText(["Gus", "Bo", "Cy", "Di", "Ed", "Fay"]);
});

test("text of another shape is added as a file of its own", async ({ page }) => {
  await pasteAnywhere(page, CLUB);
  for (const text of ["Player A,Player B\nAl,Bo", "Al\tBo", "Al,Bo,0-2", "Al beat Bo"]) {
    await expect(files(page)).toHaveCount(1);
    await pasteAnywhere(page, text);
    await button(page, "Add to this league").click();
    await button(page, "Remove Pasted results (2)").click();
  }
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
});

test("a second crosstable that is pasted adds to the first", async ({ page }) => {
  const leg = "Team,Ann,Bob,Cy\nAnn,,2-1,1-0\nBob,1-2,,1-0\nCy,0-1,0-1,\n";
  await rankText(page, leg);
  await expect(page.getByText("3 players, 3 games")).toBeVisible();
  await pasteAnywhere(page, leg.replace("2-1", "3-1").replace("1-2", "1-3"));
  await button(page, "Add to this league").click();
  await expect(page.getByText("3 players, 6 games")).toBeVisible();
});

test("a correction in the box is not taken for more games", async ({ page }) => {
  await rankText(page, CLUB);
  await expect(button(page, "Start a new league")).toBeEnabled();
  await textBox(page).focus();
  for (const key of ["Control+End", "ArrowLeft", "d"]) await page.keyboard.press(key);
  await page.locator(".paste .primary").click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cyd"]);
  await textBox(page).fill("Cyd,Di");
  await page.locator(".paste .primary").click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cyd", "Di"]);
});

test("a paste changes nothing until the user says what it is for", async ({ page }) => {
  await startSeason(page);
  await pasteAnywhere(page, " \n");
  await expect(textBox(page)).toHaveCount(0);
  await pasteAnywhere(page, "winner,loser\nDi,Ed\n");
  await expect(textBox(page)).toBeFocused();
  await reloadWhenKept(page, "5,2,0");
  await expectSeason(page);
  await button(page, "Start a new league").click();
  await expect(standings(page)).toHaveText(["Di", "Ed"]);
  await openLeague(page, "Spring");
  await expectSeason(page);
});

test("a long title with markup stays text, and the list's controls pass axe", async ({ page }) => {
  const title = `<img src=x> $& ${"long".repeat(30)} \u202eevil`;
  await page.setViewportSize({ width: 390, height: 700 });
  await startSeason(page);
  await page.getByLabel("Title").fill(title);
  await choose(page, "copy.pathproof", await download(page, "Save to a file"));
  await expect(leagues(page)).toHaveText([title, `${title} (2)`, "Example"]);
  await button(page, "Delete").click();
  await button(page, "Paste").click();
  await expect(page.getByRole("alert")).toContainText(title);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

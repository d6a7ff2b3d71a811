// The league's tables and downloads are the command's.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { COMMAND, pathproof } from "./command";
import { chooseAll, column, rankText, readThisWay, reloadWhenKept, showMenus } from "./league";
import { button, download, expect, setNumber, standings, test, visit } from "./page";

const AUTUMN = "home,away,score\nAl,Bo,1-0\nBo,Cy,5-0\nCy,Di,1-1\nDi,Al,3-0 (awarded)\n";
const SPRING = "Away;Home;FTHG;FTAG\nAl;Cy;0;1\nDi;Bo;2;0\n";
const FORMATS = {
  "Web page": "html",
  Markdown: "markdown",
  JSON: "json",
  Picture: "svg",
};

test.beforeEach(({ page }) => visit(page, "league"));

function written(name: string, text: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

async function expectTableOf(page: Page, words: string[]): Promise<void> {
  const json = pathproof(["league", ...words, "--format", "json"]);
  await expect(standings(page)).toHaveText((JSON.parse(json) as { ranking: string[] }).ranking);
  for (const [label, format] of Object.entries(FORMATS)) {
    expect(await download(page, label)).toBe(pathproof(["league", ...words, "--format", format]));
  }
}

/** Downloads the proof and these files, and runs the line that the page shows in a shell. */
async function verified(page: Page, files: string[]): Promise<string> {
  written("proof.json", await download(page, "Proof"));
  for (const name of files) written(name, await download(page, name));
  const script = `pathproof() { "$0" "$@"; }; ${await page.locator("code").innerText()}`;
  const options = { cwd: test.info().outputDir, encoding: "utf8", stdio: "pipe" } as const;
  return execFileSync("sh", ["-c", script, COMMAND], options);
}

test("a table by points of two files, with every setting", async ({ page }) => {
  const files = [
    ["autumn's games.csv", AUTUMN],
    ["-spring.csv", SPRING],
  ] as [string, string][];
  const paths = files.map(([name, text]) => written(name, text));
  await chooseAll(page, "Choose a file", files);
  await expect(standings(page)).toHaveCount(4);
  await page.getByRole("radio", { name: "Points" }).check();
  await expectTableOf(page, [...paths, "--points=3,1,0"]);

  const title = "<b>Cup</b> & more";
  await page.getByLabel("Win, draw, loss").fill("2,0.5,0");
  await page.getByLabel("Tie-break 1").selectOption("difference");
  await page.getByLabel("Tie-break 2").selectOption("wins");
  await page.getByLabel("Forfeits").selectOption("count");
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Show 95% intervals").check();
  await setNumber(page, "Resamples", 200);
  await setNumber(page, "Seed", 7);
  const flags = "--points=2,0.5,0 --tie-break=difference,wins --forfeits=count --bootstrap=200";
  const words = [...paths, ...flags.split(" "), "--seed=7", `--title=${title}`];
  await expectTableOf(page, words);
  await reloadWhenKept(page, '"seed":7');
  await expectTableOf(page, words);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();

  await button(page, "Al").click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("Decided by");
  expect(await verified(page, ["autumn's games.csv", "-spring.csv"])).toContain("verified");
});

test("a deduction, overtime and a bye, on a phone", async ({ page }) => {
  const name = "Borussia Mönchengladbach Reserves";
  const games = `home,away,score\n${name},Bo,3-2 OT\nBo,Cy,15-0\nCy,BYE,\n`;
  await page.setViewportSize({ width: 375, height: 700 });
  await rankText(page, games);
  await page.getByRole("radio", { name: "Points" }).check();
  await expect(page.getByText("No points are given for overtime")).toBeVisible();
  await page.getByText("Deductions, overtime and byes").click();
  await page.getByLabel("Overtime win, loss").fill("2,1");
  await page.getByLabel("Points for a bye").fill("0.5");
  await page.getByLabel("Points to add").fill("Bob=-4");
  await expect(page.getByRole("alert")).toContainText("did you mean");
  await page.getByLabel("Points to add").fill("Bo=-4");
  await expect(standings(page)).toHaveText([name, "Cy", "Bo*"]);
  await expect(page.getByText("* Bo: 4 points deducted.")).toBeVisible();
  const flags = ["--points=3,1,0", "--overtime=2,1", "--bye=0.5", "--adjust=Bo=-4"];
  const html = pathproof(["league", written("games.csv", games), ...flags, "--format=html"]);
  expect(await download(page, "Web page")).toBe(html);

  const expectBothInView = async (): Promise<void> => {
    const row = page.getByRole("row", { name });
    await row.getByRole("rowheader").scrollIntoViewIfNeeded();
    await expect(row.getByRole("rowheader")).toBeInViewport({ ratio: 0.99 });
    await expect(row.locator(".points")).toBeInViewport({ ratio: 0.99 });
  };
  await expectBothInView();
  await page.goto("about:blank");
  await page.setContent(html);
  await expectBothInView();
});

test("a table by rating, with its intervals and its upsets", async ({ page }) => {
  const words = [written("games.csv", AUTUMN), "--by=rating"];
  await rankText(page, AUTUMN);
  await page.getByRole("radio", { name: "Rating" }).check();
  await expectTableOf(page, words);
  await page.getByLabel("Show the ranks by upsets too").check();
  await page.getByLabel("Show 95% intervals").check();
  await expect(page.getByRole("columnheader", { name: "95% rating" })).toBeVisible();
  await reloadWhenKept(page, '"intervals":true');
  await expectTableOf(page, [...words, "--upsets", "--bootstrap=1000"]);
  await button(page, "Al").click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("ahead on rating");
});

test("the line that checks a proof has every setting", async ({ page }) => {
  await rankText(page, "year,Al's pick,-x,n\n1,Bo,Al,2\n2,Cy,Bob,4\n3,Al,Di,3\n1,Ed,Cy,1\n");
  await column(page, "-x").selectOption("winner");
  await column(page, "Al's pick").selectOption("loser");
  await page.getByText("More settings").click();
  await page.getByLabel("Only rows where").fill("year<3\n\nAl's pick!=Ed");
  await page.getByLabel("Names to merge").fill("Bob,Bo");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await column(page, "n").selectOption("");
  await readThisWay(page);
  await expect(page.getByText("3 players, 2 games")).toBeVisible();
  expect(await verified(page, ["pasted.txt", "aliases.txt"])).toContain("verified");
});

test("files are added and taken out, and each shows its plan", async ({ page }) => {
  await chooseAll(page, "Choose a file", [["games.csv", AUTUMN]]);
  await chooseAll(page, "Add a file", [["games.csv", SPRING]]);
  await button(page, "Keep both").click();
  await expect(page.getByRole("heading", { name: "2 files" })).toBeVisible();
  await expectTableOf(page, [written("a.csv", AUTUMN), written("b.csv", SPRING), "--ranges"]);
  await showMenus(page);
  await page.getByLabel("File", { exact: true }).selectOption({ label: "games (2).csv" });
  await expect(column(page, "FTHG")).toHaveValue("first_score");

  await chooseAll(page, "Add a file", [["bad.csv", "white,black,result\nAl,Bo,maybe\n"]]);
  await expect(page.getByRole("alert")).toContainText(/In bad\.csv, row 2: .*"maybe"/);
  await expect(column(page, "white")).toHaveValue("first");
  await button(page, "Remove bad.csv").click();
  await button(page, "Remove games.csv").click();
  await expectTableOf(page, [written("b.csv", SPRING), "--ranges"]);
});

test("points and tie-breaks that do not fit can be put right", async ({ page }) => {
  await rankText(page, "winner,loser\nAl,Bo\n");
  await expect(standings(page)).toHaveCount(2);
  await page.getByRole("radio", { name: "Points" }).check();
  await page.getByLabel("Win, draw, loss").fill("0,1,3");
  await expect(page.getByText(/A win must give more.*still has 3,1,0/)).toBeVisible();
  await page.getByLabel("Win, draw, loss").fill("");
  await expect(page.getByText("still has")).toHaveCount(0);
  await page.getByLabel("Tie-break 1").selectOption("scored");
  await expect(page.getByRole("alert")).toContainText("needs scores");
  await page.getByLabel("Tie-break 1").selectOption("wins");
  await expect(standings(page)).toHaveText(["Al", "Bo"]);
});

// The page's answers are the command's.

import { writeFileSync } from "node:fs";

import { pathproof } from "./command";
import {
  button,
  choose,
  download,
  draw,
  expect,
  guesses,
  season,
  standings,
  test,
  visit,
} from "./page";

test("the output for each problem", async ({ page }) => {
  for (const problem of ["ranking", "pattern", "tiles"]) {
    const input = pathproof([problem, "gen", "--seed", "7", "--cases", "40"]);
    await visit(page, `${problem}/contest`);
    await choose(page, "cases.in", input);
    await expect(page.getByText("Case, of 40")).toBeVisible();
    expect(await download(page, "Download")).toBe(pathproof([problem], input));
  }
});

test("the likeliest patterns, and how soon one is found", async ({ page }) => {
  await visit(page, "pattern");
  await button(page, "Clear").click();
  await draw(page, [4, 5, 9]);
  const lines = pathproof("pattern find --likely --seen 4-5-9 --limit 12".split(" "));
  const labels = lines
    .trim()
    .split("\n")
    .map((line) => `${line.split("\t", 2).join(", ")}: strike off`);
  await expect(guesses(page).locator(".unseen")).toHaveText(labels);

  await visit(page, "pattern/strength");
  await draw(page, [2, 4, 8, 6, 5]);
  const json = pathproof("pattern find --rate 24865 --format json".split(" "));
  const { guess } = JSON.parse(json) as { guess: number };
  await expect(page.locator(".guess b").first()).toHaveText(guess.toLocaleString("en"));
});

test("a league's table, picture and proof", async ({ page }, { outputDir }) => {
  const [games, file] = [season(12, 6), test.info().outputPath("games.csv")];
  writeFileSync(file, games);
  await visit(page, "league");
  await choose(page, "games.csv", games);
  await expect(standings(page)).toHaveCount(12);
  const formats = { JSON: "json", Picture: "svg", "Web page": "html" };
  for (const [label, format] of Object.entries(formats)) {
    expect(await download(page, label)).toBe(
      pathproof(["league", file, "--ranges", "--format", format]),
    );
  }
  writeFileSync(`${outputDir}/proof.json`, await download(page, "Proof"));
  pathproof(["league", "verify", file, `${outputDir}/proof.json`]);
});

test("a league's intervals, from whole ballots", async ({ page }) => {
  const ballots = "ranking\nTea > Milk > Juice\nMilk > Tea > Juice\nTea > Juice > Milk\n";
  await visit(page, "league");
  await choose(page, "ballots.csv", ballots);
  await expect(standings(page)).toHaveCount(3);
  await page.getByLabel("Show 95% intervals").check();
  await expect(page.getByRole("columnheader", { name: "95% rank" })).toBeVisible();
  expect(await download(page, "JSON")).toBe(
    pathproof("league --ranges --bootstrap 1000 --format json".split(" "), ballots),
  );
});

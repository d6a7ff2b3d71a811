// The menus show how a file is read, and change it.

import { pathproof } from "./command";
import {
  chooseAll,
  column,
  rankText,
  readThisWay,
  reloadWhenKept,
  showMenus,
  textBox,
} from "./league";
import { button, choose, download, expect, standings, test, visit } from "./page";
import { workbook } from "./workbook";

test.beforeEach(({ page }) => visit(page, "league"));

test("the menus show the command's plan, and none is clipped", async ({ page }) => {
  const games = "Date;Home;Away;Referee;FTHG;FTAG;FTR\n1/3;Al;Bo;Kim;1;0;H\n8/3;Bo;Cy;Lu;0;2;A\n";
  const json = pathproof(["league", "--show-plan", "--format", "json"], games);
  const plan = JSON.parse(json) as { columns: { header: string; role: string | null }[] };
  await choose(page, "spring.csv", games);
  await expect(standings(page)).toHaveCount(3);
  await showMenus(page);
  expect(plan.columns).toHaveLength(7);
  for (const { header, role } of plan.columns) {
    await expect(column(page, header)).toHaveValue(role ?? "");
  }
  await page.getByText("More settings").click();
  await expect(page.getByLabel("Notation").locator(":checked")).toHaveText("Automatic (H/A)");
  await expect(page.getByLabel("Delimiter")).toHaveAttribute("placeholder", "Automatic (;)");

  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole("radio", { name: "Points" }).check();
  const clipped = await page.locator("select").evaluateAll((menus: HTMLSelectElement[]) =>
    menus.flatMap((menu) => {
      const { width } = menu.getBoundingClientRect();
      menu.style.cssText = "field-sizing: content; width: max-content; max-width: none";
      return menu.getBoundingClientRect().width > width + 1 ? menu.selectedOptions[0]?.text : [];
    }),
  );
  expect(clipped).toEqual([]);
});

test("columns headed by numbers are the ones that were chosen", async ({ page }) => {
  await rankText(page, "Team\t1\t2\t3\t4\nAl\t9\t9\t1\t1\nBo\t5\t5\t5\t5\nCy\t1\t1\t9\t9\n");
  await column(page, "Team").selectOption("player");
  for (const event of ["1", "2", "3"]) await column(page, event).selectOption("events");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await expect(column(page, "1")).toHaveValue("events");
  await expect(column(page, "4")).toHaveValue("");

  await column(page, "1").selectOption("");
  await column(page, "4").selectOption("events");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Cy", "Bo", "Al"]);
});

test("a count that was found is shown, and can be turned off and on", async ({ page }) => {
  await rankText(page, "winner,loser,n\nAl,Bo,1\nAl,Bo,1\nBo,Al,5\n");
  await expect(standings(page)).toHaveText(["Bo", "Al"]);
  await showMenus(page);
  await expect(column(page, "n").locator(":checked")).toHaveText("Count");
  await column(page, "n").selectOption({ label: "Not used" });
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Al", "Bo"]);
  await expect(column(page, "n").locator(":checked")).toHaveText("Not used");
  await column(page, "n").selectOption({ label: "Count" });
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Bo", "Al"]);
});

test("a crosstable's results are not said to be unused", async ({ page }) => {
  await rankText(page, ",Al,Bo,Cy\nAl,,1,1\nBo,0,,1\nCy,0,0,\n");
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await showMenus(page);
  await expect(column(page, "Bo").locator(":checked")).toHaveText("Automatic");
});

test("an edit of the text keeps the menus, and a new league starts afresh", async ({ page }) => {
  await rankText(page, "zork,blip\nAl,Bo\n");
  await column(page, "blip").selectOption("winner");
  await column(page, "zork").selectOption("loser");
  await readThisWay(page);
  await page.getByLabel("Title").fill("Cup");
  await textBox(page).fill("zork,blip\nAl,Bo\nBo,Cy\n");
  await button(page, "Rank these").click();
  await expect(standings(page)).toHaveText(["Cy", "Bo", "Al"]);
  await expect(column(page, "blip")).toHaveValue("winner");
  await expect(page.getByLabel("Title")).toHaveValue("Cup");

  await textBox(page).fill("winner,loser\nDi,Ed\n");
  await button(page, "Start a new league").click();
  await expect(standings(page)).toHaveText(["Di", "Ed"]);
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("the menus follow a column that is added to the text", async ({ page }) => {
  await rankText(page, "zork,blip\nAl,Bo\n");
  await column(page, "blip").selectOption("winner");
  await textBox(page).fill("zork,blip\nAl,Bo\nBo,Cy\n");
  await button(page, "Rank these").click();
  await expect(page.getByRole("cell", { name: "Cy" })).toBeVisible();
  await expect(column(page, "blip")).toHaveValue("winner");
  await textBox(page).fill("zork,blip,quux\nAl,Bo\nBo,Cy,x\n");
  await button(page, "Replace the pasted results").click();
  await expect(column(page, "quux")).toBeVisible();
});

test("No header leaves each role on its column", async ({ page }) => {
  await rankText(page, "Al,Di\nBo,Cy\n");
  await column(page, "Di").selectOption("winner");
  await column(page, "Al").selectOption("loser");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Cy", "Bo"]);
  await page.getByText("More settings").click();
  await page.getByRole("checkbox", { name: "No header" }).check();
  await readThisWay(page);
  await expect(standings(page)).toHaveCount(4);
  await expect(column(page, "2")).toHaveValue("winner");
  await page.getByRole("checkbox", { name: "No header" }).uncheck();
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Cy", "Bo"]);
});

test("ballots with no header keep their first row when a column is named", async ({ page }) => {
  await rankText(page, "Tea > Milk > Juice\nMilk > Tea > Juice\nTea > Juice > Milk\n");
  await expect(standings(page)).toHaveCount(3);
  const before = await download(page, "JSON");
  await showMenus(page);
  await column(page, "1").selectOption("");
  await column(page, "1").selectOption("choices");
  await readThisWay(page);
  await expect(page.locator("code")).toContainText("--choices=1 --no-header");
  expect(await download(page, "JSON")).toBe(before);
});

test("settings that are refused keep their preview after a reload", async ({ page }) => {
  await rankText(page, "zork,blip\nAl,Bo\n");
  await column(page, "blip").selectOption("winner");
  await readThisWay(page);
  await reloadWhenKept(page, "blip");
  await expect(page.getByRole("alert")).toContainText("but not the loser");
  await expect(column(page, "blip")).toHaveValue("winner");
});

test("each file has roles of its own", async ({ page }) => {
  await choose(page, "a.csv", "zork,blip\nAl,Bo\n");
  await column(page, "blip").selectOption("winner");
  await column(page, "zork").selectOption("loser");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Bo", "Al"]);
  await chooseAll(page, "Add a file", [["b.csv", "foo,bar\nCy,Bo\n"]]);
  await column(page, "foo").selectOption("winner");
  await column(page, "bar").selectOption("loser");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Cy", "Bo", "Al"]);
  await expect(page.getByText("The command cannot check this proof")).toBeVisible();

  await chooseAll(page, "Add a file", [["c.csv", "Zork,Blip,note\nCy,Di,x\n"]]);
  await expect(standings(page)).toHaveText(["Di", "Cy", "Bo", "Al"]);
  await chooseAll(page, "Add a file", [["a.csv", "zork,blip\nEd,Bo\n"]]);
  await expect(standings(page)).toHaveText(["Di", "Cy", "Bo", "Ed"]);
});

test("a change is for all files with the same columns, unless told otherwise", async ({ page }) => {
  await chooseAll(page, "Choose a file", [
    ["a.csv", "div,winner,loser\nA,Al,Bo\nB,Yu,Zed\n"],
    ["b.csv", "div,winner,loser\nA,Bo,Cy\nB,Cy,Di\n"],
  ]);
  await showMenus(page);
  await page.getByText("More settings").click();
  await page.getByLabel("Only rows where").fill("div=A");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await page.getByLabel("File", { exact: true }).selectOption("b.csv");
  await page.getByLabel("Also change").uncheck();
  await button(page, "Reset").click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy", "Di"]);
});

test("advice is followed for the file that it is about", async ({ page }) => {
  await chooseAll(page, "Choose a file", [
    ["a.csv", "winner,loser\nAl,Bo\n"],
    ["b.csv", "Heim,Gast,Ende\nBo,Cy,2:1\nCy,Di,3:0\n"],
  ]);
  await page
    .getByRole("button", { name: /^Do so.*Heim/ })
    .first()
    .click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy", "Di"]);
});

test("any sheets of a workbook can be chosen", async ({ page }) => {
  const rounds = {
    "Round 1": ["winner,loser", "Al,Bo"],
    "Round 2": ["white,black,result", "Cy,Bo,0-1"],
    "Round 3": ["winner,loser", "Cy,Di"],
    Notes: ["Bring a torch"],
  };
  await choose(page, "club.ods", workbook(rounds));
  await expect(standings(page)).toHaveText(["Al", "Bo"]);
  await page.getByRole("checkbox", { name: "Round 1" }).click();
  await expect(page.getByRole("checkbox", { name: "Round 1" })).toBeChecked();
  await button(page, "Read all with results").click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy", "Di"]);
  await page.getByRole("checkbox", { name: "Round 1" }).uncheck();
  await expect(standings(page)).toHaveText(["Bo", "Cy", "Di"]);
  await expect(page.locator("code")).toContainText("--sheet='Round 2' --sheet='Round 3'");

  await choose(page, "club.ods", workbook({ ...rounds, "Round 4": [] }));
  await expect(page.getByRole("checkbox", { name: "Round 4" })).not.toBeChecked();
  await choose(page, "club.ods", workbook({ ...rounds, "Round 4": ["winner,loser", "Di,Ed"] }));
  await expect(standings(page)).toHaveText(["Bo", "Cy", "Di", "Ed"]);
});

test("the roles in a file with no header are not forced on a wider file", async ({ page }) => {
  await choose(page, "bare.csv", "Ann,Bob,x\nBob,Cy,y\n");
  await page.getByRole("button", { name: /^Do so.*No header/ }).click();
  await column(page, "1").selectOption("winner");
  await column(page, "2").selectOption("loser");
  await readThisWay(page);
  await expect(standings(page)).toHaveText(["Ann", "Bob", "Cy"]);
  await chooseAll(page, "Add a file", [["dated.csv", "May,Ann,Bob,x\nJune,Cy,Bob,y\n"]]);
  await expect(page.getByRole("list", { name: "Files" })).toContainText("dated.csv");
  await expect(page.getByRole("button", { name: /^Do so/ }).first()).toBeVisible();
  await expect(standings(page)).toHaveCount(0);
});

test("Reset leaves forfeits as they were set", async ({ page }) => {
  await rankText(page, "home,away,score,x\nAl,Bo,1-0,1\nCy,Al,3-0 (awarded),1\nAl,Bo,0-1,2\n");
  await page.getByLabel("Forfeits").selectOption("count");
  await showMenus(page);
  await page.getByText("More settings").click();
  await page.getByLabel("Only rows where").fill("x=1");
  await readThisWay(page);
  await expect(page.getByText("3 players, 2 games")).toBeVisible();
  await button(page, "Reset").click();
  await expect(page.getByText("3 players, 3 games")).toBeVisible();
  await expect(page.getByLabel("Forfeits")).toHaveValue("count");
});

test("a new file that is not UTF-8 is never guessed at, and gets a menu", async ({ page }) => {
  await choose(page, "polish.csv", Buffer.from("winner,loser\n£ucja,Al\n", "latin1"));
  await reloadWhenKept(page, "polish.csv");
  await expect(page.getByRole("alert")).toContainText("cannot be decoded");
  const menu = page.getByLabel("Language of the names");
  await menu.selectOption("windows-1252");
  await expect(standings(page)).toHaveText(["£ucja", "Al"]);
  await menu.selectOption({ label: "Polish, Czech, Hungarian, Croatian… (Windows-1250)" });
  await expect(standings(page)).toHaveText(["Łucja", "Al"]);
  await reloadWhenKept(page, "windows-1250");
  await expect(standings(page)).toHaveText(["Łucja", "Al"]);
  await choose(page, "polish.csv", "winner,loser\nŁucja,Bo\n");
  await expect(standings(page)).toHaveText(["Łucja", "Bo"]);
});

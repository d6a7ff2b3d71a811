import type { Locator, Page } from "@playwright/test";

import { button, expect, PHONE, setNumber, test, visit } from "./page";

const chain = (page: Page): Locator => page.getByLabel("The chain of wins").locator("bdi");

const name = (page: Page, player: number): Locator =>
  page.getByLabel(`Name of player ${player}`, { exact: true });

async function paste(page: Page, table: string): Promise<void> {
  await page.getByLabel("Results from a spreadsheet").fill(table);
  await button(page, "Use this table").click();
}

test("turning a game round changes the chain", async ({ page }) => {
  await visit(page, "ranking");
  await setNumber(page, "Players", 2);
  await expect(chain(page)).toHaveText(["Ada", "Ben"]);
  await button(page, "Ada beat Ben").click();
  await setNumber(page, "Players", 3);
  await page.getByLabel("Name of player 3").fill("<b>Zoë");
  await page.reload();
  await expect(chain(page)).toHaveText(["Ben", "Ada", "<b>Zoë"]);

  await button(page, "Ada lost to Ben").press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Space");
  await expect(chain(page)).toHaveText(["Ben", "<b>Zoë", "Ada"]);
});

test("an order of one's own shows where it breaks", async ({ page }) => {
  await visit(page, "ranking");
  const order = page.getByLabel("Names or numbers");
  await order.fill("ada, Ben, 6 5 3 4");
  await expect(page.getByText("It holds")).toBeVisible();
  await order.fill("1 2 3 4 5 6");
  await expect(page.getByText('"Ben" is ranked just above "Cleo" but lost')).toBeVisible();
  await expect(page.locator(".broken bdi")).toHaveText(["Ben", "Eva"]);
  await order.fill("Ada Bob");
  await expect(page.getByText(/No player is called "Bob". The players are .*"Ada"/)).toBeVisible();
});

test("an order may be written with words or arrows, as a chain or as games", async ({ page }) => {
  await visit(page, "ranking");
  for (const text of [
    "Ada beat Ben beats Finn",
    "Ada -> Ben->Finn",
    "Ada → Ben => 6",
    "Ada beat Ben, Ben beat Finn",
  ]) {
    await page.getByLabel("Names or numbers").fill(text);
    await expect(page.getByLabel("Your order").locator("bdi")).toHaveText(["Ada", "Ben", "Finn"]);
  }
  await page.getByLabel("Names or numbers").fill("Ada beat Ada beat Ben");
  await expect(page.getByText('"Ada" is ranked twice')).toBeVisible();
});

test("pasted names without results can become the players", async ({ page }) => {
  await visit(page, "ranking");
  await page.getByText("Paste a table").click();
  for (const names of ["Ann Lee\r\nBob\r\n\r\nCy\r\n", "Al, Bo, Di", "Ed\tFay\tGus"]) {
    await paste(page, names);
    await expect(page.getByRole("alert")).toContainText("3 names, with no results");
    await page.getByRole("button", { name: "Make these the players" }).click();
    await expect(chain(page)).toHaveText(names.trim().split(/\s*[\n,\t]\s*/));
  }
  await paste(page, "1. Team 1,\n2. Team 2");
  await button(page, "Make these the players").click();
  await expect(chain(page)).toHaveText(["Team 1", "Team 2"]);
  await paste(page, "Al beat Bo\nBo beat Di");
  await expect(page.getByRole("alert")).toContainText("Correct it so that every pair has a winner");
});

test("a long chain stays unfolded over a reload", async ({ page }) => {
  await visit(page, "ranking");
  await page.getByText("Paste a table").click();
  const rows = Array.from({ length: 101 }, (_, row) => "0".repeat(row + 1).padEnd(101, "1"));
  await paste(page, [101, ...rows].join("\n"));
  await button(page, "Show all 101").click();
  await page.reload();
  await expect(chain(page)).toHaveCount(101);
});

test("a pasted table is read, or refused with its place", async ({ page }) => {
  await visit(page, "ranking");
  await page.getByText("Paste a table").click();
  await paste(page, "3\n011\n101\n000\n");
  await expect(page.getByRole("alert")).toContainText("line 3, column 1: players 1 and 2 both won");
  await paste(page, "winner,loser\nCy,Al\nAl,Bo\n");
  await expect(page.getByRole("alert")).toContainText('Neither of "Bo" and "Cy" beat the other');
  await expect(page.getByRole("alert").getByRole("link", { name: "League" })).toBeVisible();
  await paste(page, "winner,loser\nCy,Al\nAl,Bo\nCy,Bo\n");
  await expect(chain(page)).toHaveText(["Cy", "Al", "Bo"]);
  await paste(page, "3\n000\n101\n100\n");
  await expect(chain(page)).toHaveText(["Player 2", "Player 3", "Player 1"]);
});

test("what a pasted table loses is noted, for as long as that table is shown", async ({ page }) => {
  await visit(page, "ranking");
  await page.getByText("Paste a table").click();
  await paste(page, "home,away,score\nAl,Bo,1-0\nAl,Cy,postponed\nBo,Cy,postponed\n");
  await expect(chain(page)).toHaveText(["Al", "Bo"]);
  const leftOut = page.getByText('having played no game: "Cy"');
  await expect(leftOut).toBeVisible();

  await paste(page, "winner,loser\nAl,Bo\nBo,Al\nBo,Al\n");
  await expect(page.getByText(/won more often.*"Al" and "Bo" \(3 games\)/)).toBeVisible();
  await expect(chain(page)).toHaveText(["Bo", "Al"]);
  await expect(leftOut).toBeHidden();
  await button(page, "Undo").click();
  await expect(leftOut).toBeVisible();
});

test("an order takes every name that the page shows", async ({ page }) => {
  await visit(page, "ranking");
  await name(page, 1).fill("Carlsen, M");
  await name(page, 2).fill("Carlsen");
  await name(page, 6).fill("");
  await expect(chain(page).filter({ hasText: "Player 6" })).toBeVisible();
  const [order, shown] = [page.getByLabel("Names or numbers"), await chain(page).allInnerTexts()];
  for (const separator of [", ", " ", ">"]) {
    await order.fill("9");
    await expect(page.getByText("There is no player 9")).toBeVisible();
    await order.fill(shown.join(separator));
    await expect(page.getByText("It holds")).toBeVisible();
  }
  await order.fill("carlsen,m");
  await expect(page.getByText('"Carlsen" is not ranked')).toBeVisible();
});

test("two players of one name are flagged, and told apart by number", async ({ page }) => {
  await visit(page, "ranking");
  await name(page, 3).fill("ada ");
  await expect(page.getByText('More than one player is called "Ada" (numbers 1, 3)')).toBeVisible();
  await expect(name(page, 3)).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Names or numbers").fill("Ada Ben");
  await expect(page.getByText("so write their numbers")).toBeVisible();
  await page.getByLabel("Names or numbers").fill("1 Ben");
  await expect(page.getByText('"ada" (number 3) is not ranked')).toBeVisible();
});

test("each typed name is a step of Undo and Redo, by button and by key", async ({ page }) => {
  await visit(page, "ranking");
  await button(page, "Ada beat Ben").click();
  for (const player of [1, 2]) {
    await name(page, player).press("End");
    await page.keyboard.type(" Li");
  }
  await button(page, "Undo").click();
  await expect(button(page, "Ada Li lost to Ben")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(button(page, "Ada lost to Ben")).toBeVisible();
  await page.keyboard.press("Control+Shift+z");
  await button(page, "Redo").click();
  await expect(button(page, "Ada Li lost to Ben Li")).toBeVisible();
  await expect(button(page, "Redo")).toBeDisabled();
});

test("Random takes a number of players that was only just typed", async ({ page }) => {
  await visit(page, "ranking");
  await page.getByLabel("Players", { exact: true }).fill("20");
  await button(page, "Random").click();
  await expect(chain(page)).toHaveCount(20);
  // Without Random, the new players lose all their 84 games against the named ones.
  const wins = page.getByRole("button", { name: /^Player \d+ beat (?!Player)/ });
  await expect(wins.first()).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("right-to-left names leave the chain in its order", async ({ page }) => {
    await visit(page, "ranking");
    await setNumber(page, "Players", 2);
    await name(page, 1).fill("אבי");
    await name(page, 2).fill("سارة");
    const [winner, loser] = await page.locator(".pinned-chain bdi").evaluateAll((names) =>
      names.map((name) => {
        const letters = new Range();
        letters.selectNodeContents(name);
        return letters.getBoundingClientRect();
      }),
    );
    // The word "beat" stands between them.
    expect(Number(loser?.left) - Number(winner?.right)).toBeGreaterThan(25);
  });

  test("names are whole and stay in view, and so does the chain", async ({ page }) => {
    await visit(page, "ranking");
    await name(page, 1).fill("Maxime Vachier-Lagrave");
    await setNumber(page, "Players", 20);
    await button(page, "Maxime Vachier-Lagrave beat Player 20").tap();
    await expect(name(page, 1)).toBeInViewport({ ratio: 1 });
    const hidden = await name(page, 1).evaluate((field) => [
      field.scrollWidth - field.clientWidth,
      field.scrollHeight - field.clientHeight,
    ]);
    expect(hidden).toEqual([0, 0]);
    await expect(page.locator(".pinned-chain")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".pinned-chain bdi")).toHaveText(await chain(page).allInnerTexts());
  });
});

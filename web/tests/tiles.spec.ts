import type { Page } from "@playwright/test";

import { button, expect, PHONE, pick, setNumber, swipe, test, tile, visit } from "./page";

/** The place of a board's link in a view. */
function linked(view: string, rows: string[]): string {
  return `${view}?size=${rows.length}x${rows[0]?.length ?? 0}&board=${rows.join("-")}`;
}

function white(height: number, width: number): string[] {
  return Array.from({ length: height }, () => "o".repeat(width));
}

async function link(page: Page): Promise<string> {
  await button(page, "Share").click();
  return page.getByLabel("Link to this board").inputValue();
}

async function rows(page: Page): Promise<string[] | undefined> {
  return (await link(page)).split("board=")[1]?.split("-");
}

test("painting changes the winner, by mouse and by keyboard", async ({ page }) => {
  await visit(page, "tiles?board=oooo-oooo");
  const verdict = page.getByRole("main");
  await expect(verdict).toContainText("Player 2 wins");
  await pick(page, 1, 1);
  await expect(verdict).toContainText(/Player 1 wins.*4 winning first moves/);

  await page.mouse.move(...(await tile(page, 1, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await tile(page, 1, 4)), { steps: 6 });
  await page.mouse.up();
  await page.reload();
  await page.getByRole("application").press("ArrowDown");
  await expect(page.getByText("Row 2, column 1: a domino with row 2, column 2")).toBeAttached();
  await page.keyboard.press("Enter");
  await expect(verdict).toContainText("2 winning first moves");
  await button(page, "Undo").click();
  await expect(verdict).toContainText("Player 2 wins");
});

test("a lost game names the move that lost it, and a hint wins it", async ({ page }) => {
  await visit(page, "tiles/play?board=ooo");
  await pick(page, 1, 2);
  await expect(page.getByText("You have no move: I win.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Move 1 (row 1, column 2) threw away a win.")).toBeVisible();

  await button(page, "Try move 1 again").click();
  await button(page, "Hint").click();
  await expect(page.getByText("Winning moves: row 1, column 1; row 1, column 3.")).toBeVisible();
  await pick(page, 1, 1);
  await pick(page, 1, 1);
  await expect(page.getByRole("alert")).toContainText("Row 1, column 1 has been played already");
  await pick(page, 1, 3);
  await expect(page.getByText("I have no move: you win!")).toBeVisible();
  await button(page, "Take back").click();
  await expect(page.getByText("I played row 1, column 2.")).toBeVisible();
});

test("the perfect engine opens on the one winning tile", async ({ page }) => {
  await visit(page, "tiles/play?board=ooxo");
  await page.getByLabel("Perfect").check();
  await page.getByLabel("Move second").check();
  await expect(page.getByText("You have no move: I win.")).toBeVisible();
  await expect(button(page, "Take back")).toBeDisabled();
});

test("the largest board is shared as a link, and played", async ({ page }) => {
  await visit(page, "tiles");
  await setNumber(page, "Rows", 99);
  await setNumber(page, "Columns", 50);
  await pick(page, 50, 50);

  const friend = await page.context().newPage();
  await friend.goto(await link(page));
  await expect(friend.getByRole("application")).toHaveAccessibleName(/50 rows and 50 columns/);
  await pick(friend, 50, 50);
  await expect(friend.getByRole("alert")).toContainText("Row 50, column 50 is black");
  await friend.getByLabel("Larger tiles").check();
  await friend.getByRole("application").press("ArrowUp");
  await friend.keyboard.press("Enter");
  await expect(friend.getByText(/I played row (48, column 50|49, column 49)/)).toBeVisible();
});

test("a link that was cut anywhere is refused, and leaves the board as it was", async ({
  page,
}) => {
  await visit(page, "tiles/play?board=ooo-oxo-ooo");
  const whole = (await link(page)).split("#")[1] ?? "";
  for (let length = whole.indexOf("?") + 2; length < whole.length; length++) {
    await visit(page, "tiles");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await visit(page, whole.slice(0, length));
    await expect(page.getByRole("alert")).toContainText("no whole board");
  }
  expect(await rows(page)).toEqual(["ooo", "oxo", "ooo"]);
});

test("a link of version 1 opens, and says that it cannot show a cut", async ({ page }) => {
  const shared = "ooooxoo-ooooooo-oxooooo-ooxxooo-oooxxox";
  await visit(page, `tiles/play?board=${shared}`);
  await expect(page.getByText("This link has 5 rows")).toBeVisible();
  expect(await rows(page)).toEqual(shared.split("-"));
  await visit(page, "tiles/play?board=ooo-o");
  await expect(page.getByRole("alert")).toContainText("no whole board");
});

test("a game that version 1 kept in the tab goes on", async ({ page }) => {
  await visit(page, "tiles/play");
  await page.evaluate(() => {
    const record = '{"game":"true,7,....X","moves":[[1,1],[1,2]]}';
    for (const [name, value] of Object.entries({ board: '["....X"]', seed: "7", record })) {
      sessionStorage.setItem(`pathproof.1.tiles.${name}`, value);
    }
  });
  await page.reload();
  await expect(page.getByText("I played row 1, column 2.")).toBeVisible();
  expect(await rows(page)).toEqual(["oooox"]);
});

test("a quick drag paints a solid line, up to the edge, as one step", async ({ page }) => {
  await visit(page, linked("tiles", white(2, 20)));
  await page.mouse.move(...(await tile(page, 2, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await tile(page, 2, 9)));
  await page.mouse.move(...(await tile(page, 2, 22)));
  await page.mouse.up();
  expect(await rows(page)).toEqual(["o".repeat(20), "o" + "x".repeat(19)]);
  await button(page, "Undo").click();
  expect(await rows(page)).toEqual(white(2, 20));
});

test("Undo brings back a board and its game from whatever ended it", async ({ page }) => {
  await visit(page, linked("tiles/play", white(1, 40)));
  await pick(page, 1, 1);
  const reply = page.getByText("I played row 1, column 2.");
  const controls = [
    button(page, "Random board"),
    page.getByLabel("Move second"),
    button(page, "New game"),
  ];
  for (const control of controls) {
    await control.click();
    await expect(button(page, "Take back")).toBeDisabled();
    await button(page, "Undo").click();
    await expect(reply).toBeVisible();
    await expect(page.getByLabel("Move first")).toBeChecked();
    expect(await rows(page)).toEqual(white(1, 40));
  }
});

test("Undo takes back one move in a game, and one change of the board when painting", async ({
  page,
}) => {
  await visit(page, linked("tiles/play", white(1, 8)));
  await pick(page, 1, 1);
  await pick(page, 1, 3);
  await button(page, "Undo").click();
  const reply = page.getByText("I played row 1, column 2.");
  await expect(reply).toBeVisible();

  await visit(page, "tiles");
  await button(page, "Undo").click();
  await expect(page.getByRole("application")).not.toHaveAccessibleName(/1 rows and 8 columns/);
  await button(page, "Redo").click();
  await visit(page, "tiles/play");
  await expect(page.getByText("I played row 1, column 4.")).toBeVisible();
});

test("a side that loses from the start is told so, before and after the game", async ({ page }) => {
  await visit(page, linked("tiles/play", ["oo"]));
  const lost = page.getByText("whoever moves first loses this board from the start");
  await expect(lost).toContainText("only if I make a mistake");
  await pick(page, 1, 1);
  await expect(lost).toContainText("No move threw away a win.");
  await page.getByLabel("Move second").check();
  await expect(page.getByText(/^I played/)).toBeVisible();
  await expect(page.getByText("from the start")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function swipeTiles(page: Page, squares: [number, number][]): Promise<void> {
    const places = await Promise.all(squares.map((square) => tile(page, ...square)));
    await swipe(
      page,
      places.map(([x, y]) => ({ x, y })),
    );
  }

  test("a swipe along a row paints, and one up the board scrolls", async ({ page }) => {
    await visit(page, linked("tiles", white(20, 20)));
    await expect(page.getByText("Tap a tile to paint")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("Player 2 wins")).toBeInViewport({ ratio: 1 });
    await swipeTiles(page, [
      [1, 1],
      [1, 4],
      [1, 20],
    ]);
    await swipeTiles(page, [
      [15, 9],
      [13, 9],
      [5, 9],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await page.reload();
    expect(await rows(page)).toEqual(["x".repeat(20), ...white(19, 20)]);
  });

  test("a click is not lost when the number just typed moves its button", async ({ page }) => {
    await visit(page, linked("tiles", ["xxxx"]));
    await page.getByLabel("Rows", { exact: true }).fill("4");
    await button(page, "Clear").click();
    expect(await rows(page)).toEqual(white(4, 4));
  });

  test("a tap or a click just after a size is typed paints the tile that was seen", async ({
    page,
  }) => {
    for (const press of [
      page.touchscreen.tap.bind(page.touchscreen),
      page.mouse.click.bind(page.mouse),
    ]) {
      await visit(page, linked("tiles", white(3, 4)));
      await page.getByLabel("Columns", { exact: true }).fill("12");
      await page.getByRole("application").scrollIntoViewIfNeeded();
      await press(...(await tile(page, 2, 3)));
      expect(await rows(page)).toEqual(white(3, 12).with(1, "ooxooooooooo"));
    }
  });

  test("the engine's move on the largest board comes into view", async ({ page }) => {
    await visit(page, linked("tiles/play", white(50, 50)));
    await page.getByLabel("Larger tiles").check();
    await page.getByLabel("Move second").tap();
    await expect(page.locator(".grid .engine")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText(/^I played/)).toBeInViewport({ ratio: 1 });
  });
});

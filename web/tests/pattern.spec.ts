// Recovering a pattern and testing one, by mouse, keyboard and touch.

import type { Locator, Page } from "@playwright/test";

import { answer, button, centre, draw, expect, guesses, PHONE, swipe, test, visit } from "./page";

async function settled(page: Page): Promise<void> {
  await expect(answer(page)).toBeVisible();
}

function guess(page: Page, name: RegExp): Locator {
  return answer(page).getByRole("button", { name });
}

async function expectMarks(page: Page, seen: string, absent = "nothing"): Promise<void> {
  await expect(page.getByText(`Seen: ${seen}. Not there: ${absent}.`)).toBeAttached();
}

function struckOff(page: Page): Locator {
  return answer(page).getByRole("button", { name: /^Bring back \d/ });
}

async function stroke(page: Page, points: number[]): Promise<void> {
  await swipe(page, await Promise.all(points.map((at) => centre(button(page, `Point ${at}`)))));
}

async function places(of: Locator): Promise<string[]> {
  return of.evaluateAll((all) =>
    all.map(
      (it) =>
        `${JSON.stringify(it.getBoundingClientRect())} ${it.querySelector(".caption span")?.textContent ?? ""}`,
    ),
  );
}

async function tapPoints(page: Page, points: number[]): Promise<void> {
  for (const point of points) await button(page, `Point ${point}`).tap();
}

/** Taps one place twice, 300 ms apart on the page's clock, and sees `shown` there in between. */
async function doubleTap(page: Page, target: Locator, shown: RegExp): Promise<void> {
  await settled(page);
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await centre(target);
  const element = await target.elementHandle();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => element.evaluate(({ classList }) => classList.value)).toMatch(shown);
  await page.clock.runFor(300);
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
  await settled(page);
}

test("a drawn smudge gives its patterns, which can be struck off", async ({ page }) => {
  await visit(page, "pattern");
  await expect(guesses(page)).toHaveCount(12);
  await button(page, "Clear").click();
  await expect(page.getByText("389112 patterns fit")).toBeVisible();
  await draw(page, [5, 8, 7, 9]);
  await page.getByLabel("I can see the whole smudge").check();
  await expect(guesses(page)).toHaveCount(2);

  await guess(page, /^5 8 7 9,/).click();
  await expect(guesses(page)).toHaveCount(1);
  await expect(guesses(page)).toHaveAccessibleName("5 8 9 7, 100%: strike off");
  await page.reload();
  await expect(guesses(page)).toHaveCount(1);
  await button(page, "Bring back 5879").click();
  await expect(guesses(page)).toHaveCount(2);
});

test("lines are marked absent, erased and answered for, by keyboard", async ({ page }) => {
  await visit(page, "pattern");
  await button(page, "Clear").press("Enter");
  await page.getByLabel("I see it").press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("13");
  await expect(page.getByText("Seen: nothing. Not there: 1-2, 2-3.")).toBeAttached();
  await page.getByLabel("Not there").press("ArrowRight");
  await button(page, "Point 2").press("Enter");
  await button(page, "Point 3").press("Enter");
  await expect(page.getByText("Not there: 1-2.")).toBeAttached();

  await settled(page);
  const advised = await page.locator(".next-look b").innerText();
  await button(page, "It is there").press("Enter");
  await expect(page.getByText(`Seen: ${advised}.`)).toBeAttached();
});

test("clues that conflict are explained, and can be undone", async ({ page }) => {
  await visit(page, "pattern");
  await page.getByLabel("Starts at").selectOption("1");
  await page.getByLabel("Ends at").selectOption("1");
  await expect(answer(page).getByRole("alert")).toContainText(
    "cannot be both the start and the end",
  );
  await button(page, "Undo").click();
  await expect(guesses(page).first()).toHaveAccessibleName(/^1 /);
});

test("each way out of a dead end is a button that leaves what it promises", async ({ page }) => {
  await visit(page, "pattern");
  await draw(page, [5, 8, 7, 9]);
  await page.getByLabel("I can see the whole smudge").check();
  await page.getByLabel("Starts at").selectOption("7");
  await expect(answer(page).getByRole("alert")).toContainText("none starts at 7");
  const remedies = answer(page).getByRole("list", { name: "What to change" }).getByRole("button");
  await expect(remedies).toHaveText([/^Remove “it starts at 7”2 patterns/]);
  await remedies.first().click();
  await expect(guesses(page)).toHaveCount(2);
  await expect(page.getByLabel("Starts at")).toHaveValue("");

  await guess(page, /^5 8 7 9,/).click();
  await guess(page, /^5 8 9 7,/).click();
  await expect(answer(page).getByRole("alert")).toContainText(
    "Both patterns that fit were already tried",
  );
  await page.getByRole("button", { name: "Bring back the tried patterns" }).click();
  await expect(guesses(page)).toHaveCount(2);

  await button(page, "Clear").click();
  await draw(page, [1, 2, 3]);
  await page.getByLabel("I can see the whole smudge").check();
  await expect(answer(page).getByRole("alert")).toContainText("A pattern needs at least 4 points");
  await expect(answer(page).getByRole("alert")).not.toContainText(/length|--/);
  await page.getByRole("button", { name: /^Untick/ }).click();
  await expect(guesses(page)).toHaveCount(12);
});

test("a pattern from memory, named or drawn, gives those like it", async ({ page }) => {
  await visit(page, "pattern");
  await page.getByLabel("It was something like").selectOption("Z");
  await expect(guesses(page).first()).toHaveAccessibleName(/^1 2 3 5 7 8 9, .*as remembered/);
  await expectMarks(page, "nothing");
  await page.getByRole("radio", { name: "From memory" }).check();
  await draw(page, [9, 7, 1]);
  await expect(guess(page, /^1 4 7 8 9, .*reversed/)).toBeVisible();
  await expect(page.getByText("Android makes you wait")).toBeVisible();
  await expect(page.getByText("last only as long as this tab")).toBeVisible();
});

test("a guess numbers its points as the pad does", async ({ page }) => {
  await visit(page, "pattern");
  await draw(page, [5, 8, 7, 9]);
  const drawn = guess(page, /^5 8 7 9,/);
  await page.getByLabel("I can see the whole smudge").check();
  await expect(drawn.locator("svg text")).toHaveText(["5", "7", "8", "9"]);
  await expect(drawn.locator(".start")).toHaveText("5");
});

test("a mouse's stroke goes on past the pad's edge", async ({ page }) => {
  await visit(page, "pattern");
  const at = (point: number): ReturnType<typeof centre> => centre(button(page, `Point ${point}`));
  const [one, four, five] = [await at(1), await at(4), await at(5)];
  await page.mouse.move(one.x, one.y);
  await page.mouse.down();
  await page.mouse.move(1, one.y);
  await page.mouse.move(1, four.y);
  await page.mouse.move(five.x, five.y);
  await page.mouse.move(five.x + 40, five.y + 40);
  await page.mouse.up();
  await page.mouse.move(one.x, one.y);
  await expectMarks(page, "1-4, 4-5");
});

test("a pattern stays out of the address, of history and of other tabs", async ({ page }) => {
  for (const place of ["pattern", "pattern/strength"]) {
    await visit(page, place);
    const traces = (): Promise<unknown[]> =>
      page.evaluate(async () => {
        const databases = await indexedDB.databases();
        return [location.href, history.length, history.state as unknown, databases];
      });
    const before = await traces();
    await draw(page, [9, 4, 3, 8]);
    await expect(page.getByText(/9 – 4 – 3 – 8|Seen: 3-4, 3-8, 4-9/)).toBeAttached();
    expect(await traces()).toEqual(before);
    expect(await page.evaluate(() => [localStorage.length, document.cookie])).toEqual([0, ""]);
  }

  const other = await page.context().newPage();
  await visit(other, "pattern/strength");
  await expect(other.getByText("1 – 2 – 3 – 5 – 7 – 8 – 9")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws and taps a pattern", async ({ page }) => {
    await visit(page, "pattern/strength");
    await stroke(page, [1, 3, 9]);
    await expect(page.getByText("1 – 2 – 3 – 6 – 9")).toBeVisible();

    await button(page, "Clear").tap();
    await button(page, "Point 4").tap();
    await button(page, "Point 6").tap();
    await expect(page.getByText("at least 4 points, not 3")).toBeVisible();

    for (let step = 0; step < 3; step++) await button(page, "Undo").tap();
    await expect(page.getByText("1 – 2 – 3 – 6 – 9")).toBeVisible();
  });

  test("the first stroke replaces the example, even after a try of it", async ({ page }) => {
    await visit(page, "pattern");
    await button(page, "It is not").tap();
    await page.reload();
    await expect(page.getByText("This is an example")).toBeVisible();
    await stroke(page, [4, 7, 8, 9]);
    await expectMarks(page, "4-7, 7-8, 8-9");
    await expect(guesses(page).first()).toHaveAccessibleName(/^1 4 7 8 9,/);
    await expect(page.getByText("This is an example")).toBeHidden();
  });

  test("the first tap replaces the example that is tested", async ({ page }) => {
    await visit(page, "pattern/strength");
    await expect(page.getByText("An example: 1 – 2")).toBeVisible();
    await tapPoints(page, [1, 4, 7, 8, 9]);
    await expect(page.getByText("1 – 4 – 7 – 8 – 9", { exact: true })).toBeVisible();
    await expect(page.locator(".guess b").first()).toHaveText("2");
  });

  test("Undo takes back a whole stroke, and retracing is no step", async ({ page }) => {
    await visit(page, "pattern");
    await stroke(page, [7, 8]);
    await stroke(page, [1, 2, 3, 6, 9]);
    await stroke(page, [3, 2, 1]);
    await expectMarks(page, "1-2, 2-3, 3-6, 6-9, 7-8");
    await button(page, "Undo").tap();
    await expectMarks(page, "7-8");
    await button(page, "Redo").tap();
    await expectMarks(page, "1-2, 2-3, 3-6, 6-9, 7-8");
  });

  test("a double tap is one action, shown under the finger", async ({ page }) => {
    await page.clock.install();
    await visit(page, "pattern");
    await stroke(page, [4, 7]);
    await doubleTap(page, guesses(page).first(), /struck/);
    await expect(struckOff(page)).toHaveCount(1);

    const advised = await page.locator(".next-look b").innerText();
    await doubleTap(page, button(page, "It is not"), /primary/);
    await expectMarks(page, "4-7", advised);

    await guesses(page).first().tap();
    await expect(struckOff(page)).toHaveCount(2);
    await doubleTap(page, struckOff(page).first(), /^$/);
    await expect(struckOff(page)).toHaveCount(1);
  });

  test("a drawing that was from memory does not rule out the real pattern", async ({ page }) => {
    await visit(page, "pattern");
    await stroke(page, [9, 8, 7, 4, 1]);
    await page.getByRole("radio", { name: "From memory" }).tap();
    await expect(guesses(page).first()).toHaveAccessibleName(/^(9 8 7 4 1|1 4 7 8 9),/);
    await expect(guess(page, /^1 2 3 6 9, .*turned/)).toBeAttached();

    await button(page, "Clear").tap();
    await stroke(page, [1, 2, 3]);
    await stroke(page, [2, 5, 8]);
    await page.getByLabel("It was something like").selectOption("T");
    await expect(guess(page, /^1 2 3 5 8, .*as remembered/)).toBeAttached();
    await page.getByLabel("It was something like").selectOption("Not sure");
    await expectMarks(page, "1-2, 2-3, 2-5, 5-8");
    await page.getByRole("radio", { name: "From memory" }).tap();
    await expectMarks(page, "nothing");
    await expect(page.getByText("Did you see your first lines")).toBeVisible();
    await button(page, "Yes").tap();
    await expectMarks(page, "1-2, 2-3, 2-5, 5-8");

    await button(page, "Clear").tap();
    await stroke(page, [2, 3, 6]);
    await stroke(page, [1, 2]);
    await page.getByLabel("I can see the whole smudge").check();
    await page.getByRole("radio", { name: "From memory" }).tap();
    await expect(guess(page, /^1 2 3 6, .*as remembered/)).toBeAttached();
    await expect(guesses(page)).toHaveCount(12);

    // Lines that are too few for a pattern can only be a smudge.
    await button(page, "Clear").tap();
    await stroke(page, [3, 5, 7]);
    await page.getByLabel("It was something like").selectOption("Z");
    await expect(page.getByText("Seen: 3-5, 5-7. Not there: nothing. From memory")).toBeAttached();
  });

  test("lines that make a pattern are asked about under the pad", async ({ page }) => {
    await visit(page, "pattern");
    await stroke(page, [5, 8, 7, 9]);
    await expect(page.getByText("Are these lines the whole smudge")).toBeInViewport({ ratio: 1 });
    await button(page, "Yes").tap();
    await expect(guesses(page)).toHaveCount(2);
    await expect(page.getByLabel("I can see the whole smudge")).toBeChecked();
  });

  test("the list holds still while guesses are struck off, and over a reload", async ({ page }) => {
    await visit(page, "pattern");
    await stroke(page, [3, 5, 7]);
    await button(page, "Show more").tap();
    await expect(guesses(page)).toHaveCount(24);
    const cards = answer(page).locator(".sketches button");
    await cards.nth(13).scrollIntoViewIfNeeded();
    const before = await places(cards);
    for (const at of [13, 13, 13, 14, 12]) {
      const { x, y } = await centre(cards.nth(at));
      await page.touchscreen.tap(x, y);
      await expect(cards.nth(at)).toBeDisabled();
      expect(await places(cards)).toEqual(before);
    }
    await expect(struckOff(page)).toHaveCount(3);
    await page.reload();
    await expect.poll(() => places(cards)).toEqual(before);

    await page.getByLabel("Starts at").selectOption("1");
    await expect(guesses(page)).toHaveCount(24);
  });

  test("tries of the example are forgotten, and the example is a fresh start", async ({ page }) => {
    await visit(page, "pattern");
    await guess(page, /^1 2 3 5 7 8 9,/).tap();
    await stroke(page, [1, 2, 3, 5]);
    await guess(page, /^1 2 3 5 7 8 9,/).tap();
    await expect(struckOff(page)).toHaveCount(1);
    await button(page, "Start again from the example").tap();
    await expect(guesses(page).first()).toHaveAccessibleName(/^1 2 3 5 7 8 9,/);
    await expect(struckOff(page)).toHaveCount(0);
  });

  test("a double tap on a line's end holds no point", async ({ page }) => {
    await page.clock.install();
    await visit(page, "pattern");
    await tapPoints(page, [1]);
    await doubleTap(page, button(page, "Point 4"), /lit/);
    await expectMarks(page, "1-4");
    await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
  });

  test("Erase removes a drawing from memory", async ({ page }) => {
    const use = (name: string): Promise<void> => page.getByRole("radio", { name }).tap();
    const memory = page.getByText("From memory: 1-4-7-8-9");
    await visit(page, "pattern");
    await use("From memory");
    await stroke(page, [1, 7, 9]);
    await expect(memory).toBeAttached();
    await use("Erase");
    await expect(memory).not.toBeAttached();

    // Beside other lines, it takes a drag to say which is meant.
    await button(page, "Undo").tap();
    await use("I see it");
    await stroke(page, [2, 3]);
    await use("Erase");
    await expect(memory).toBeAttached();
    await stroke(page, [7, 8]);
    await expect(memory).not.toBeAttached();
    await expectMarks(page, "2-3");
  });

  test("Clear lets go of a held point and of the tool", async ({ page }) => {
    await visit(page, "pattern");
    await page.getByRole("radio", { name: "Not there" }).tap();
    await tapPoints(page, [1]);
    await button(page, "Clear").tap();
    await expect(page.getByLabel("I see it")).toBeChecked();
    await tapPoints(page, [9, 6]);
    await expectMarks(page, "6-9");
  });

  test("the tried patterns outlast Clear and a reload", async ({ page }) => {
    await visit(page, "pattern");
    await stroke(page, [1, 2, 3, 5]);
    await guess(page, /^1 2 3 5 7 8 9,/).tap();
    await button(page, "Clear").tap();
    await page.reload();
    await expectMarks(page, "nothing");
    await expect(struckOff(page)).toHaveAccessibleName("Bring back 1235789");
    await button(page, "Bring all back").tap();
    await settled(page);
    await expect(struckOff(page)).toHaveCount(0);
  });

  test("the warning, the first guesses, the dotted line's meaning and a dead end are in view", async ({
    page,
  }) => {
    await visit(page, "pattern");
    await stroke(page, [4, 7, 8, 9]);
    await button(page, "Not sure").tap();
    await expect(page.getByText("Is the dotted line")).toBeInViewport({ ratio: 1 });
    await expect(guesses(page).nth(2)).toBeInViewport({ ratio: 1 });
    const warning = await centre(page.getByText("Android makes you wait"));
    expect(warning.y).toBeLessThan((await centre(guesses(page).first())).y);

    await stroke(page, [2, 1, 5, 1, 4]);
    await expect(answer(page).getByRole("alert")).toBeInViewport({ ratio: 1 });
    const remedies = answer(page).getByRole("list", { name: "What to change" }).getByRole("button");
    await expect(remedies.first()).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

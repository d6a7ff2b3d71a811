import { readFileSync, utimesSync, writeFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { button, choose, download, expect, offset, painted, setNumber, test, visit } from "./page";

function card(page: Page, title: string): Locator {
  const heading = page.getByRole("heading", { name: title, exact: true });
  return page.locator(".card").filter({ has: heading });
}

function whiteBoard(rows: number, columns: number): string {
  return `${rows} ${columns}\n${`${".".repeat(columns)}\n`.repeat(rows)}`;
}

test("an input is answered and explained, and an output judged", async ({ page }) => {
  await visit(page, "tiles/contest");
  await page.getByLabel("It holds").fill("1 2\n..\n1 3\n...\n");
  await expect(page.getByLabel("The output")).toHaveText("2\n1\n");
  await setNumber(page, "Case", 2);
  await expect(page.getByLabel("The explanation")).toContainText("Case 2: player 1 wins");
  await expect(card(page, "Why").getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);

  await page.getByLabel("What your program printed").fill("2\n2\n");
  await expect(page.getByRole("alert")).toContainText("Wrong answer: case 2");
  await page.getByLabel("What your program printed").fill("2\n1\n");
  await page.reload();
  await expect(page.getByText("Accepted: 2 cases")).toBeVisible();
});

test("after a reload a chosen file is asked for again, and there is no verdict", async ({
  page,
}) => {
  await visit(page, "tiles/contest");
  await choose(page, "mine.in", whiteBoard(1, 2));
  await page.getByLabel("What your program printed").fill("2\n");
  await expect(page.getByText("Accepted: 1 case")).toBeVisible();
  await page.reload();
  await expect(card(page, "Your input")).toContainText("no longer has mine.in. Choose it again");
  await expect(page.getByLabel("It holds")).toHaveCount(0);
  await expect(page.getByText(/Wrong answer:|Accepted:/)).toHaveCount(0);
  await button(page, "Type instead").click();
  await expect(page.getByLabel("It holds")).toHaveValue("");
  await choose(page, "mine.in", whiteBoard(1, 2));
  await expect(page.getByText("Accepted: 1 case")).toBeVisible();
});

test("the sample does not stand in for a text that was too long to keep", async ({ page }) => {
  await visit(page, "tiles/contest");
  await page.evaluate(() => sessionStorage.setItem("filler", "x".repeat(5_240_000)));
  await page.getByLabel("It holds").fill(whiteBoard(1, 5000));
  await expect(page.getByText("could not keep your work")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("It holds")).toHaveValue("");
});

test("Ctrl+Z in the input box undoes typing, and never garbles what the page put there", async ({
  page,
}) => {
  await visit(page, "tiles/contest");
  const input = page.getByLabel("It holds");
  const sample = await input.inputValue();
  await input.press("Control+a");
  await input.press("Delete");
  await button(page, "Use the sample").click();
  await input.press("Control+z");
  await expect(input).toHaveValue(sample);
  await input.press("1");
  await expect(input).not.toHaveValue(sample);
  await input.press("Control+z");
  await expect(input).toHaveValue(sample);
});

test("a bad file is located, after the answers before it", async ({ page }) => {
  await visit(page, "ranking/contest");
  await choose(page, "tables.in", Buffer.from("\ufeff1\r\n0\r\n2\r\n01\r\n10\r\n", "utf16le"));
  const fault = "Case 2, line 5, column 1: players 1 and 2 both won their game";
  await expect(page.getByRole("alert")).toContainText(fault);
  await expect(page.getByLabel("The output")).toHaveText("1");
  await button(page, "Type instead").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("each problem has its statement, its lesson and its solutions", async ({ page, context }) => {
  for (const problem of ["pattern", "tiles", "ranking"]) {
    await visit(page, "");
    await page.locator(`.students [href="#${problem}/contest"]`).click();
    const statement = card(page, "The problem");
    await expect(statement.getByRole("heading", { name: "Output" })).toBeVisible();
    await expect(statement).toContainText("Sample output");

    await page.getByRole("heading", { name: "The lesson" }).click();
    const pictures = card(page, "The lesson").locator("img");
    await expect(pictures).toHaveCount(3);
    for (const picture of await pictures.all()) {
      await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
    }

    await page.getByRole("heading", { name: "Plain solutions" }).click();
    await page.getByLabel("C++").check();
    const file = new URL(`../../problems/${problem}/solutions/plain/plain.cpp`, import.meta.url);
    const source = readFileSync(file, "utf8");
    expect(await download(page, "Download plain.cpp")).toBe(source);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(page, "Copy").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(source);
  }
});

test("the steps follow the student's own case, forwards and back", async ({ page }) => {
  await visit(page, "tiles/contest");
  await page.getByLabel("It holds").fill(whiteBoard(1, 4) + whiteBoard(101, 200));
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
  const step = page.getByLabel("This step", { exact: true });
  await expect(button(page, "Previous")).toBeDisabled();
  await button(page, "Next").click();
  await expect(step).toHaveText("Lay a domino on 1,3 and 1,4.");
  await expect(button(page, "Next")).toBeDisabled();
  await expect(card(page, "Step by step")).toContainText(/player 2 wins/i);
  await expect(card(page, "Step by step").locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await button(page, "Previous").click();
  await expect(step).toHaveText("Lay a domino on 1,1 and 1,2.");
  await setNumber(page, "Case", 2);
  await expect(page.getByText("Case 2 is too large to follow step by step.")).toBeVisible();
});

test("the output of a file that is cut short is marked as partial", async ({ page }) => {
  await visit(page, "tiles/contest");
  await choose(page, "cut.in", "1 2\n..\n2 2\n..\n");
  await expect(card(page, "Partial output")).toContainText("Only the 1 case before the error");
  const started = page.waitForEvent("download");
  await button(page, "Download this part").click();
  expect((await started).suggestedFilename()).toBe("tiles.partial.out");
});

test("while a slow file is read, the output is marked as old, and Stop removes it", async ({
  page,
}) => {
  await visit(page, "tiles/contest");
  await expect(button(page, "Next")).toBeVisible();
  // Every chunk is held back until `resume` is called.
  const resume = await page.evaluateHandle(() => {
    let resume = (): void => undefined;
    const resumed = new Promise<void>((resolve) => (resume = resolve));
    Blob.prototype.arrayBuffer = async function (this: Blob) {
      await resumed;
      return new Response(this).arrayBuffer();
    };
    return resume;
  });
  await choose(page, "slow.in", whiteBoard(1, 2) + "\n".repeat(3 << 20));
  await expect(page.getByText("slow.in")).toBeVisible();
  await expect(page.getByText("Old: this is from before").first()).toBeVisible();
  await expect(button(page, "Download")).toBeDisabled();

  await button(page, "Stop").click();
  await resume.evaluate((resume) => resume());
  await expect(page.getByText("Stopped before the end.")).toBeVisible();
  await expect(page.getByLabel("The output")).toHaveCount(0);
  await button(page, "Start again").click();
  expect(await download(page, "Download")).toBe("2\n");
});

test("a file that was rewritten says so, and can be chosen again", async ({ page }) => {
  const path = test.info().outputPath("mine.out");
  writeFileSync(path, "1\n");
  // A browser knows a rewritten file by its time.
  utimesSync(path, 1e9, 1e9);
  await visit(page, "tiles/contest");
  await page.getByLabel("It holds").fill(whiteBoard(1, 2));
  const check = card(page, "Check your output");
  await check.locator("[type=file]").setInputFiles(path);
  await expect(check).toContainText("Wrong answer");

  writeFileSync(path, "2\n");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(check).toContainText(/mine.out has changed.*Choose it again/);
  await page.getByLabel("It holds").fill(whiteBoard(1, 3));
  await expect(check).toContainText("Accepted");

  await expect(check.getByRole("button", { name: "Choose a file" })).toBeVisible();
  await check.locator("[type=file]").setInputFiles(path);
  await expect(check).toContainText("Wrong answer");
  await expect(check).not.toContainText("has changed");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("the output is in view, of typed text and of a file", async ({ page }) => {
    await visit(page, "tiles/contest");
    const [input, output] = [page.getByLabel("It holds"), page.getByLabel("The output")];
    await input.fill(whiteBoard(1, 3));
    await expect(output).toHaveText("1");
    await card(page, "Your input").evaluate((card) => card.scrollIntoView());
    await expect(output).toBeInViewport({ ratio: 0.99 });

    await card(page, "Your input").evaluate((card) => card.scrollIntoView({ block: "end" }));
    await choose(page, "boards.in", whiteBoard(1, 2).repeat(40));
    await expect(page.getByText("40 cases")).toBeVisible();
    await expect(output).toBeInViewport({ ratio: 0.99 });
  });

  test("no sentence of an explanation is cut off", async ({ page }) => {
    for (const problem of ["pattern", "tiles", "ranking"]) {
      await visit(page, `${problem}/contest`);
      const why = page.getByLabel("The explanation");
      await expect(why).toContainText("Case 1");
      expect(await why.evaluate((it) => it.scrollWidth - it.clientWidth), problem).toBe(0);
    }
  });

  test("Back and a reload return to the same place, hint, case and step", async ({ page }) => {
    await visit(page, "tiles");
    await visit(page, "tiles/contest");
    await page.getByRole("heading", { name: "The lesson" }).click();
    await page.getByText("Hint 1").click();
    await setNumber(page, "Case", 2);
    await expect(page.getByLabel("The explanation")).toContainText("Case 2");
    await button(page, "Next").click();
    const lessonsEnd = page.getByRole("heading", { name: "Plain solutions" });
    await lessonsEnd.evaluate((it) => it.scrollIntoView({ block: "end" }));
    await painted(page);
    const place = async (): Promise<unknown> => [
      await offset(page),
      await lessonsEnd.boundingBox(),
    ];
    const left = await place();

    for (const returns of [() => page.reload(), () => page.goBack().then(() => page.goForward())]) {
      await returns();
      await expect(page.getByText(/^Step 2 of/)).toBeVisible();
      await expect(page.getByLabel("The explanation")).toContainText("Case 2");
      await expect.poll(place).toEqual(left);
    }
  });

  test("a large picture can be enlarged, and fitted again", async ({ page }) => {
    await visit(page, "tiles/contest");
    await page.getByLabel("It holds").fill(whiteBoard(40, 40));
    await expect(page.getByText("Case, of 1")).toBeVisible();
    const why = card(page, "Why");
    await expect(why).toContainText("Dominoes cover every white tile");
    const width = (): Promise<number> => why.locator("img").evaluate((it) => it.clientWidth);
    await why.getByRole("button", { name: "Enlarge" }).click();
    await expect.poll(width).toBeGreaterThan(1.5 * 390);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await why.getByRole("button", { name: "Fit" }).click();
    await expect.poll(width).toBeLessThan(390);
  });
});

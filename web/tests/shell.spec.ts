import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";
import axe from "axe-core";

import { serve } from "./host";
import {
  button,
  choose,
  expect,
  guesses,
  offset,
  PAGE,
  painted,
  PHONE,
  pick,
  standings,
  test,
  visit,
} from "./page";

test("it is one file of at most 2 MB compressed", () => {
  expect(gzipSync(readFileSync(PAGE)).length).toBeLessThan(2_000_000);
});

test("from a static host, it asks for nothing but itself", async ({ context }) => {
  const host = await serve();
  try {
    const page = await context.newPage();
    await page.goto(`${host.address}club/#league`);
    await expect(standings(page)).toHaveCount(5);
    expect(host.asked).toEqual(["/club/"]);
  } finally {
    host.close();
  }
});

test("Back retraces the way from the first screen", async ({ page }) => {
  await visit(page, "");
  await page.getByRole("link", { name: "Can you win this board?" }).press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await page.getByRole("link", { name: "Play this board" }).click();
  await expect(page).toHaveTitle(/^Play the Game of Tiles/);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Who wins this board?");
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Answers you can check.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a link opens its view at the top, and Back returns to the place", async ({ page }) => {
    await visit(page, "tiles");
    const link = page.getByRole("link", { name: "Play this board" });
    await link.scrollIntoViewIfNeeded();
    const left = await offset(page);
    expect(left).toBeGreaterThan(0);
    await link.press("Enter");
    await expect(page).toHaveTitle(/^Play/);
    expect(await offset(page)).toBe(0);
    await page.goBack();
    await expect.poll(() => offset(page)).toBe(left);
  });

  test("a reload returns to a place that only a worker's answer makes", async ({ page }) => {
    await visit(page, "pattern");
    await guesses(page).last().waitFor();
    await page.getByLabel("Points used").scrollIntoViewIfNeeded();
    const left = await offset(page);
    expect(left).toBeGreaterThan(PHONE.viewport.height / 2);
    await page.reload();
    await expect.poll(() => offset(page)).toBe(left);
  });

  test("with text of twice the size, no screen is wider than the phone", async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    for (const [place, prepare] of SCREENS) {
      await visit(page, place);
      await prepare(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, place).toBe(PHONE.viewport.width);
    }
  });
});

/** The controls that are under 44 pixels wide or high. A link within a sentence is exempt. */
function smallTargets(): string[] {
  const controls = document.querySelectorAll("a, button, input, select, textarea, summary");
  return [...controls].flatMap((control) => {
    const isInSentence = control.matches("a") && getComputedStyle(control).display === "inline";
    if (isInSentence || !control.checkVisibility()) return [];
    const boxes = [control, control.closest("label") ?? control].map((it) =>
      it.getBoundingClientRect(),
    );
    const side = Math.max(...boxes.map(({ width, height }) => Math.min(width, height)));
    return Math.round(side) < 44 ? [`${side} px: ${control.outerHTML.slice(0, 120)}`] : [];
  });
}

/** The menus that are too narrow for one of their options, or are cut off by their table's cell. */
function clippedMenus(): string[] {
  return [...document.querySelectorAll("select")].flatMap((menu) => {
    if (!menu.checkVisibility()) return [];
    const { width, right } = menu.getBoundingClientRect();
    const edge = menu.closest("th, td")?.getBoundingClientRect().right ?? right;
    menu.style.width = "max-content";
    const needed = menu.getBoundingClientRect().width;
    menu.style.width = "";
    const isClipped = needed > width + 1 || right > edge;
    return isClipped ? [`${width} of ${needed} px: ${menu.labels[0]?.textContent ?? ""}`] : [];
  });
}

/** Each screen, brought to the state that shows the most. */
const SCREENS: [string, (page: Page) => Promise<unknown>][] = [
  ["", (page) => page.getByText("no upload").waitFor()],
  [
    "pattern",
    (page) =>
      guesses(page)
        .first()
        .click()
        .then(() => guesses(page).first().waitFor()),
  ],
  ["pattern/strength", (page) => page.getByText("With no clue").waitFor()],
  ["tiles", (page) => button(page, "Share").click()],
  ["tiles/play?board=ooo", (page) => pick(page, 1, 2)],
  ["ranking", (page) => page.getByLabel("Names or numbers").fill("1 2 3")],
  ["pattern/contest", (page) => page.getByLabel("The explanation").waitFor()],
  ["tiles/contest", (page) => page.getByLabel("The explanation").waitFor()],
  ["ranking/contest", (page) => page.getByLabel("The explanation").waitFor()],
  [
    "league",
    (page) =>
      button(page, "Otters")
        .click()
        .then(() => page.getByText("Won 2").waitFor()),
  ],
  [
    "league",
    (page) =>
      choose(page, "a.csv", "zork,blip\nAl,Bo\n").then(() => page.getByRole("alert").waitFor()),
  ],
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 390],
] as const) {
  test(`every screen passes axe, fits, and has large and whole controls, ${colorScheme} at ${width} pixels`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    for (const [place, prepare] of SCREENS) {
      await visit(page, place);
      await prepare(page);
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      await painted(page);
      expect.soft(await page.evaluate(smallTargets), place).toEqual([]);
      expect.soft(await page.evaluate(clippedMenus), place).toEqual([]);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, place).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), place)
        .toBe(width);
    }
  });
}

// The built page, opened from disk, and the ways in which a person works it.

import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const PAGE = new URL("../dist/index.html", import.meta.url);

/** Every test also fails on an uncaught error, or on a try at the network. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { hasTouch: true, viewport: { width: 390, height: 720 } };

/** Waits for the events of the last action to be handled, and for their frame and its effects. */
export async function painted(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    }
  });
}

export async function visit(page: Page, place: string): Promise<void> {
  await page.goto(`${PAGE.href}#${place}`);
  await expect(page.locator("h1")).toBeVisible();
  // The old view stays until the address's event, and a new one listens only from its first frame.
  await painted(page);
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function setNumber(page: Page, label: string, number: number): Promise<void> {
  await page.getByRole("spinbutton", { name: label }).fill(String(number));
  await page.keyboard.press("Enter");
}

export async function choose(page: Page, name: string, content: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").first().click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

export function offset(page: Page): Promise<number> {
  return page.evaluate(() => Math.round(scrollY));
}

export async function download(page: Page, label: string): Promise<string> {
  const started = page.waitForEvent("download");
  await button(page, label).click();
  return readFileSync(await (await started).path(), "utf8");
}

export async function centre(of: Locator): Promise<{ x: number; y: number }> {
  const box = await of.boundingBox();
  if (!box) throw new Error("it is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags the mouse through a pattern's points, in one jump for each. */
export async function draw(page: Page, points: number[]): Promise<void> {
  await page.locator(".pad").scrollIntoViewIfNeeded();
  for (const [at, point] of points.entries()) {
    const { x, y } = await centre(button(page, `Point ${point}`));
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Drags a finger through some places on the screen. */
export async function swipe(page: Page, places: { x: number; y: number }[]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [at, place] of places.entries()) {
    const type = at === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [place] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function tile(page: Page, row: number, column: number): Promise<[number, number]> {
  return page.locator(".grid svg").evaluate(
    (svg: SVGSVGElement, centre): [number, number] => {
      const { x, y } = DOMPoint.fromPoint(centre).matrixTransform(svg.getScreenCTM() ?? undefined);
      return [x, y];
    },
    { x: column, y: row },
  );
}

export async function pick(page: Page, row: number, column: number): Promise<void> {
  await page.locator(".grid svg").evaluate((svg) => svg.scrollIntoView({ block: "nearest" }));
  await page.mouse.click(...(await tile(page, row, column)));
}

/** The answer to the present clues. An old one stays on the screen for a while, but is not found. */
export function answer(page: Page): Locator {
  return page.locator(".guesses[aria-busy=false]");
}

/** Those that are not struck off. */
export function guesses(page: Page): Locator {
  const list = answer(page).getByRole("list", { name: "The likeliest patterns" });
  return list.getByRole("button", { disabled: false });
}

export function standings(page: Page): Locator {
  return page.getByRole("table", { name: "Standings" }).getByRole("rowheader");
}

/** Games with seeded winners among `players`, each of whom starts `each` of them. */
export function season(players: number, each: number): string {
  let seed = 1;
  const below = (bound: number): number => (seed = (seed * 48271) % 2147483647) % bound;
  const games = Array.from({ length: players * each }, (_, game) => {
    const winner = game % players;
    return `P${winner},P${(winner + 1 + below(players - 1)) % players}`;
  });
  return ["winner,loser", ...games, ""].join("\n");
}

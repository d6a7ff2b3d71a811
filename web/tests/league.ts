// The ways in which a person works the league.

import type { Locator, Page } from "@playwright/test";

import { button, expect, standings } from "./page";

export function textBox(page: Page): Locator {
  return page.getByLabel("A game on each line");
}

export async function rankText(page: Page, text: string): Promise<void> {
  await page.getByRole("button", { name: "Paste", expanded: false }).click();
  await textBox(page).fill(text);
  await button(page, "Rank these").click();
}

/** As Ctrl+V does outside any field. */
export async function pasteAnywhere(page: Page, text: string): Promise<void> {
  await page.getByRole("main").evaluate((main, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    main.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Presses the button with this label, and chooses files with these names and contents. */
export async function chooseAll(page: Page, label: string, chosen: string[][]): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  const payloads = chosen.map(([name = "", text = ""]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await (await chooser).setFiles(payloads);
}

export function files(page: Page): Locator {
  return page.getByRole("list", { name: "Files" }).getByRole("listitem");
}

export function leagueMenu(page: Page): Locator {
  return page.getByLabel("League", { exact: true });
}

/** The names in the list of leagues. */
export function leagues(page: Page): Locator {
  return leagueMenu(page).getByRole("option");
}

export async function openLeague(page: Page, label: string): Promise<void> {
  await leagueMenu(page).selectOption({ label });
}

export const WEEKS = [
  ["week1.csv", "home,away,score\nAl,Bo,1-0\n"],
  ["week2.csv", "home,away,score\nBo,Cy,2-0\n"],
  ["week3.csv", "home,away,score\nAl,Cy,1-1\n"],
];

/** Three files, a title, and points of the league's own. */
export async function startSeason(page: Page): Promise<void> {
  await chooseAll(page, "Choose a file", WEEKS);
  await expect(files(page)).toHaveCount(WEEKS.length);
  await expect(standings(page)).toHaveCount(3);
  await page.getByLabel("Title").fill("Spring");
  await page.getByRole("radio", { name: "Points" }).check();
  await page.getByLabel("Win, draw, loss").fill("5,2,0");
  await expectSeason(page);
}

export async function expectSeason(page: Page, points = ["7", "5", "2"]): Promise<void> {
  await expect(page.locator("td.points")).toHaveText(points);
  await expect(files(page)).toHaveText(WEEKS.map(([name = ""]) => name));
}

export function column(page: Page, header: string): Locator {
  return page.getByLabel(`Column ${header}`, { exact: true });
}

export async function showMenus(page: Page): Promise<void> {
  await page.getByText("See or change how it was read").click();
}

export async function readThisWay(page: Page): Promise<void> {
  await button(page, "Read it this way").click();
}

/** The page's records in IndexedDB, by key, as JSON. Any that are given are written first. */
export function records(page: Page, written: Record<string, object> = {}): Promise<string> {
  return page.evaluate(async (written) => {
    const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("keyval-store"));
    const transaction = database.transaction("keyval", "readwrite");
    const store = transaction.objectStore("keyval");
    // A blob cannot be passed to the page, so each `file` comes as text or as a list of bytes.
    const withBlobs = (key: string, value: unknown): unknown => {
      if (key !== "file") return value;
      return new Blob([typeof value === "string" ? value : Uint8Array.from(value as number[])]);
    };
    for (const [key, record] of Object.entries(written)) {
      store.put(JSON.parse(JSON.stringify(record), withBlobs), key);
    }
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
    return JSON.stringify([keys.result, values.result]);
  }, written);
}

/** Reloads once what is stored has `text` in it. */
export async function reloadWhenKept(page: Page, text: string): Promise<void> {
  await expect.poll(() => records(page)).toContain(text);
  await page.reload();
}

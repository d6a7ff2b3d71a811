import { files, reloadWhenKept } from "./league";
import {
  button,
  choose,
  download,
  expect,
  season,
  setNumber,
  standings,
  test,
  visit,
} from "./page";

test.beforeEach(({ page }) => visit(page, "league"));

test("the example has ranges, a picture and reasons", async ({ page }) => {
  await expect(standings(page)).toHaveCount(5);
  await expect(page.getByRole("columnheader", { name: "Range" })).toBeVisible();
  await expect(page.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);
  const why = page.getByRole("region", { name: "Why" });
  await button(page, "Otters").click();
  await expect(why).toContainText("Won 2, drew 1 and lost 1");
  await why.getByLabel("Compared with").fill("Badger");
  await page.keyboard.press("Enter");
  await expect(why).toContainText('did you mean "Badgers"?');
  await why.getByLabel("Compared with").fill("badgers");
  await button(page, "Explain").click();
  await expect(why).toContainText("Why is Otters (1st) above Badgers (2nd)?");
  await setNumber(page, "Games needed", 4);
  await expect(page.getByRole("table", { name: "Not ranked" })).toContainText("Wrens");
});

test("a dropped file outlives a reload, and its names stay text", async ({ page }) => {
  const name = "<i>Al</i> & </svg>";
  const dataTransfer = await page.evaluateHandle((name) => {
    const data = new DataTransfer();
    data.items.add(new File([`winner,loser\n${name},Bo\n`], "<u>club.csv"));
    return data;
  }, name);
  await expect(standings(page)).toHaveCount(5);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(standings(page)).toHaveText([name, "Bo"]);
  await reloadWhenKept(page, "club.csv");
  await expect(standings(page)).toHaveText([name, "Bo"]);
  await expect(files(page)).toHaveText("<u>club.csv");
  await expect(page.getByRole("img")).not.toHaveJSProperty("naturalWidth", 0);

  await button(page, "Remove <u>club.csv").click();
  await expect(standings(page)).toHaveCount(5);
  await page.reload();
  await expect(standings(page)).toHaveCount(5);
});

test("unclear columns are chosen over a preview", async ({ page }) => {
  await button(page, "Paste").click();
  await page.getByLabel("A game on each line").fill("zork,blip,quux\nAl,Bo,x\nCy,Al,y\n");
  await button(page, "Rank these").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByLabel("Column blip").selectOption("winner");
  await button(page, "Read it this way").click();
  await expect(page.getByRole("alert")).toContainText("but not the loser");
  await page.getByLabel("Column zork").selectOption("loser");
  await button(page, "Read it this way").click();
  await expect(standings(page)).toHaveText(["Bo", "Al", "Cy"]);
});

test("settings pick rows and merge names", async ({ page }) => {
  await choose(page, "club.csv", "year,winner,loser\n1,Al,Bo\n1,Bob,Cy\n2,Di,Al\n");
  await expect(standings(page)).toHaveCount(5);
  await page.getByText("See or change how it was read").click();
  await page.getByText("More settings").click();
  await page.getByLabel("Only rows where").fill("year=1");
  await page.getByLabel("Names to merge").fill("Bob,Bo");
  await button(page, "Read it this way").click();
  await expect(standings(page)).toHaveText(["Al", "Bo", "Cy"]);
  await button(page, "Reset").click();
  await expect(standings(page)).toHaveText(["Di", "Al", "Bo", "Cy"]);
});

test("advice is followed with one press", async ({ page }) => {
  await choose(page, "bare.csv", "Al,Bo,x\nBo,Cy,y\n");
  await page.getByRole("button", { name: /^Do so.*No header/ }).click();
  await page.getByLabel("Column 2").selectOption("winner");
  await page.getByLabel("Column 1").selectOption("loser");
  await button(page, "Read it this way").click();
  await expect(standings(page)).toHaveText(["Cy", "Bo", "Al"]);
});

test("a bad file is located, and the page goes on", async ({ page }) => {
  await choose(page, "bad.csv", "white,black,result\nAl,Bo,1-0\nBo,Cy,maybe\n");
  await expect(page.getByRole("alert")).toContainText(/Row 3: .*"maybe"/);
  await expect(standings(page)).toHaveCount(0);
  await choose(page, "empty.csv", "");
  await expect(page.getByRole("alert")).toContainText(/empty|no games/);
  await choose(page, "good.csv", "white,black,result\nAl,Bo,0-1\nBo,Cy,*\n");
  await expect(page.getByText("1 unplayed")).toBeVisible();
});

test("a long search of 5,000 players has a table meanwhile, and stops with the best so far", async ({
  page,
}) => {
  test.slow();
  await choose(page, "large.csv", season(5000, 10));
  const headline = page.getByRole("heading", { name: /upsets$/ });
  const upsets = async (): Promise<number> =>
    Number((await headline.innerText()).replace(/\D/g, ""));
  const atFirst = await upsets();
  await page.getByLabel("Effort").selectOption("100");
  await expect(page.locator(".working")).toContainText(/\d+ upsets/);
  await reloadWhenKept(page, '"effort":100');
  await expect(standings(page).first()).toBeVisible();
  await expect(page.getByText("Ready when the search ends")).toBeVisible();
  await expect(button(page, "Spreadsheet")).toBeDisabled();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  expect(await upsets()).toBeLessThanOrEqual(atFirst);

  await page.getByLabel("Find a name").fill("p4999");
  await expect(standings(page)).toHaveText(["P4999"]);
  expect((await download(page, "Spreadsheet")).trim().split("\n")).toHaveLength(5001);
});

test("a number that is being typed outlasts the arrival of a table", async ({ page }) => {
  await expect(standings(page)).toHaveCount(5);
  const needed = page.getByLabel("Games needed for a rank");
  await needed.fill("2");
  // Unlike a click, this leaves the focus in the field.
  await page.getByLabel("Show 95% intervals").dispatchEvent("click");
  await expect(page.getByRole("columnheader", { name: /95%/ }).first()).toBeVisible();
  expect(await needed.inputValue()).toBe("2");
  await page.keyboard.press("Enter");
  await button(page, "Undo").click();
  await expect(needed).toHaveValue("0");
  await expect(page.getByLabel("Show 95% intervals")).toBeChecked();
});

test("intervals that are refused can be turned off again", async ({ page }) => {
  await choose(page, "one.csv", "winner,loser\nAl,Bo\n");
  await expect(standings(page)).toHaveCount(2);
  await page.getByLabel("Show 95% intervals").check();
  await expect(page.getByRole("alert")).toContainText("at least two games");
  await page.getByLabel("Show 95% intervals").uncheck();
  await expect(standings(page)).toHaveCount(2);
});

test("Stop while reading is no error, and the file can be read again", async ({ page }) => {
  await expect(standings(page)).toHaveCount(5);
  // The first chunk is held back until Stop has been pressed.
  const resume = await page.evaluateHandle(() => {
    let resume!: () => void;
    const resumed = new Promise<void>((resolve) => (resume = resolve));
    Blob.prototype.arrayBuffer = async function (this: Blob) {
      await resumed;
      return new Response(this).arrayBuffer();
    };
    return resume;
  });
  await choose(page, "long.csv", "winner,loser\n" + "Al,Bo\n".repeat(500_000));
  await button(page, "Stop").click();
  await resume.evaluate((call) => call());
  await expect(page.getByText("Stopped before the table was ready")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Start again").click();
  await expect(standings(page)).toHaveText(["Al", "Bo"]);
});

test("Stop is no error where it can only end the worker", async ({ page }) => {
  // As in WebKit from disk, the worker that cancels jobs does not start.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(
          String(url).startsWith("data:") ? "data:text/javascript,postMessage({crash:0})" : url,
          options,
        );
      }
    };
  });
  await page.reload();
  await choose(page, "club.csv", season(200, 10));
  await page.getByLabel("Effort").selectOption("100");
  await expect(page.locator(".working")).toContainText(/\d+ upsets/);
  await button(page, "Stop").click();
  await expect(button(page, "Start again")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Undo").click();
  expect((await download(page, "Spreadsheet")).trim().split("\n")).toHaveLength(201);
});

for (const width of [390, 1280]) {
  test(`the reason for a name is in view at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    await choose(page, "club.csv", season(30, 2));
    await expect(standings(page)).toHaveCount(30);
    for (const row of [0, 29]) {
      const name = await standings(page).nth(row).innerText();
      await button(page, name).click();
      const answer = page.locator(".answer > *").first();
      await expect(answer).toContainText(`${name} `);
      await expect(answer).toBeInViewport({ ratio: 1 });
    }
  });
}

test("on a phone the points are in view, in a table of any order", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await choose(page, "club.csv", "home,away,score\nWolverhampton Wanderers,Bo,1-1\nBo,Cy,1-0\n");
  const row = page.getByRole("row", { name: "Wolverhampton" });
  await row.getByRole("rowheader").scrollIntoViewIfNeeded();
  await expect(row.locator(".points")).toBeInViewport({ ratio: 0.99 });
});

test("the spreadsheet has the columns that are shown, and no formula", async ({ page }) => {
  await choose(page, "club.csv", 'home,away,score\n=Al,"Bo, Jr",3-1\nZoë,Di,3-1\n');
  await expect(standings(page)).toHaveCount(4);
  await page.getByRole("radio", { name: "Points" }).check();
  const headers = ["Rank", "Name", "Games", "W–D–L", "For", "Against", "Diff", "Points"];
  await expect(page.getByRole("table", { name: "Standings" }).getByRole("columnheader")).toHaveText(
    headers,
  );
  expect((await download(page, "Spreadsheet")).split("\n")).toEqual([
    `\ufeff${headers.join()}`,
    "1,'=Al,1,1–0–0,3,1,2,3",
    "1,Zoë,1,1–0–0,3,1,2,3",
    '3,"Bo, Jr",1,0–0–1,1,3,-2,0',
    "3,Di,1,0–0–1,1,3,-2,0",
    "",
  ]);
});

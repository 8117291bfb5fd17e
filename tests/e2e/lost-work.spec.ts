import { encodeLink } from "../../web/engine/links/index.ts";
import { movingAi, scenarios } from "../web/formats/forms.js";
import { chooseMode, expectMode, exportPreview, openPuzzle, puzzles, share } from "./support/puzzles.ts";
import { expect, Site, test } from "./support/site.ts";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const title = (page) => page.locator(".puzzle-title");
const botCode = (page) => page.getByRole("textbox", { name: "Your bot’s code" });

/** Loads the page anew from the link in Share, as its receiver would. */
async function followSharedLink(page) {
  const field = page.getByLabel("The link");
  await expect(field).toHaveValue(/#/);
  await page.goto((await field.inputValue()).replace("#", "?anew#"));
}

async function writeBot(page, code) {
  await botCode(page).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

test("every kind's tab comes back to its latest work, through Back, Forward and a reload", async ({
  site,
  page,
}) => {
  for (const kind of Object.keys(puzzles)) await openPuzzle(site, kind);
  await site.button("Maze").click();
  await expect(site.status).toContainText("Cost 6");
  await site.drag([1, 1]);
  await expect(site.status).toContainText("No way");
  await site.button("Hill").click();
  await expect(title(page)).toHaveText("Hill");
  // The maze's first entry in the history is from before the drawing.
  await page.evaluate((back) => history.go(-back), Object.keys(puzzles).length + 1);
  await expect(site.status).toContainText("No way");
  await page.goForward();
  await expect(title(page)).toHaveText("Hill");
  await page.reload();
  await expect(title(page)).toHaveText("Hill");
  for (const [kind, { answer }] of Object.entries(puzzles)) {
    await site.button(kind).click();
    await expect(title(page)).toHaveText(kind);
    await expect(site.status).toContainText(kind === "Maze" ? "No way" : answer);
  }
});

test("a pinch leaves no mark, and Redo still has the stroke", async ({ site, page, context }) => {
  await site.visit("S..E\n....");
  await site.drag([1, 0]);
  await expect(site.status).toContainText("Cost 5");
  await page.keyboard.press("Control+z");
  await expect(site.status).toContainText("Cost 3");
  const fingers = [await site.pixelOf([1, 1]), await site.pixelOf([3, 1])].map(([x, y], id) => ({
    x,
    y,
    id,
  }));
  const device = await context.newCDPSession(page);
  const touch = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", fingers.slice(0, 1));
  await touch("touchMove", [{ ...fingers[0], x: fingers[0].x - 30 }]);
  await touch("touchStart", fingers);
  await touch("touchEnd", []);
  await page.keyboard.press("Control+y");
  await expect(site.status).toContainText("Cost 5");
});

test("drawing leaves a typo in Text as it was typed", async ({ site, page }) => {
  await site.visit("S..E\n....");
  await site.paste("S...\n.é.E");
  await expect(page.locator(".cm-line")).toHaveText(["S...", ".é.E"]);
  await site.drag([1, 0]);
  await expect(site.status).toContainText("Cost 5");
  await page.reload();
  await expect(page.locator(".cm-line")).toHaveText(["S...", ".é.E"]);
  await page.getByRole("alert").getByRole("button", { name: "Dismiss" }).click();
  await expect(page.locator(".cm-line")).toHaveText(["S#.E", "...."]);
});

test("a reload keeps the other readings, the queries and a tournament's files", async ({ site, page }) => {
  await site.visit();
  await site.paste("grid = [['S', 0, 0],\n[1, 1, 0],\n['E', 0, 0]]");
  await expect(site.status).toContainText("Cost 6 ");
  await page.reload();
  await site.button("Read 0 as wall").click();
  await expect(site.status).toContainText("Cost 2 ");

  await page
    .locator("input[type=file]")
    .setInputFiles([file("a.map", movingAi), file("a.map.scen", scenarios)]);
  await site.button("Next query").click();
  await expect(site.status).toContainText("Cost 3 ");
  await page.reload();
  await expect(page.getByRole("region", { name: "Queries" })).toContainText("Stated length 3, as found");

  await openPuzzle(site, "Rat");
  await chooseMode(page, "Tournament");
  await page
    .locator(".panel input[type=file]")
    .setInputFiles([file("a.txt", puzzles.Rat.text), file("b.txt", "S.....E")]);
  await expect(site.status).toContainText("over 2 mazes");
  await page.reload();
  await expect(site.status).toContainText("over 2 mazes");
  await share(site, "Link");
  await followSharedLink(page);
  await expect(page.getByText("This tournament was on 2 files")).toBeVisible();
});

test("the user's bot stays theirs through a replay, Back, a second tab and Open", async ({
  site,
  page,
  context,
}) => {
  await openPuzzle(site, "Rat");
  await chooseMode(page, "Your bot");
  await writeBot(page, "rat.fly();");
  await chooseMode(page, "Tournament");
  await page.locator(".panel input[type=file]").setInputFiles([file("a.txt", puzzles.Rat.text)]);
  await page.getByRole("button", { name: "watch Your bot in a" }).click();
  await writeBot(page, 'while (rat.move("east")); rat.exit();');
  await expect(site.status).toContainText("Your bot scores 4,973");
  await page.goBack();
  await expectMode(page, "Tournament");
  await expect(page.getByRole("button", { name: /^4,973: watch Your bot in a/ })).toBeVisible();
  await chooseMode(page, "Your bot");

  const second = new Site(await context.newPage(), site.url);
  await second.visit(puzzles.Rat.text, { mode: "bot" });
  await writeBot(second.page, 'for (let i = 0; i < 8; i++) rat.move("east"); rat.exit();');
  await expect(second.status).toContainText("Your bot scores 4,974");
  await second.page.close();
  await expect(site.status).toContainText("Your bot scores 4,974");

  const asked = page.waitForEvent("dialog");
  await site.drop("other.js", "rat.smell();");
  await (await asked).dismiss();
  await expect(botCode(page)).toContainText("i < 8");

  await share(site, "Embed");
  await expect(page.frameLocator("iframe[title=Preview]").getByRole("status")).toContainText(
    "Your bot scores 4,974",
  );
  await page.getByRole("dialog").getByRole("button", { name: "Export" }).click();
  expect(await exportPreview(page)).toContain("Your bot scores 4,974");
});

test("a challenger who ran out of actions is still the one to beat without the limit", async ({
  site,
  page,
}) => {
  const board = {
    kind: "rat",
    width: 4,
    height: 1,
    cells: Uint8Array.of(1, 1, 1, 1),
    start: [0, 0],
    goals: [[3, 0]],
    cheese: [[1, 0]],
  };
  const extras = { ratPlay: { actions: "E", challenge: "EeEWEWEWEWEW" } };
  await page.goto(
    await encodeLink({ board, mode: "play", options: { rules: { limit: 6 } }, extras }, site.url),
  );
  const toBeat = page.locator(".figures > div", { hasText: "To beat" });
  const score = await toBeat.textContent();
  await site.button("Lift the limit").click();
  await expect(page.getByText("Actions left")).toBeHidden();
  await share(site, "Link");
  await expect(toBeat).toHaveText(score);
  await followSharedLink(page);
  await expect(toBeat).toHaveText(score);
});

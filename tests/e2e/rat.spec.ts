import { defaultPalette } from "../../web/render/palette.ts";
import { expect, test } from "./support/site.ts";

const { fog, floor, wall } = defaultPalette(false);
const corridor = "S...C...E\n.#######.\n.........";

const mode = (page, name) => page.getByRole("group", { name: "Mode" }).getByRole("button", { name });
const row = (page, table, name) => page.getByRole("table", { name: table }).getByRole("row", { name });

async function watchRansack(site, maze = corridor) {
  await site.visit(maze);
  await site.page.getByLabel("Bot", { exact: true }).selectOption("ransack");
  await expect(site.status).toHaveText(/^Ransack scores.*\.$/);
}

async function press(page, keys) {
  const arrows = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };
  await expect(page.getByRole("group", { name: "Actions" })).toBeVisible();
  await page.getByRole("application").focus();
  for (const key of keys) await page.keyboard.press(arrows[key] ?? key);
}

test("the fog lifts with the timeline, both ways, and the ledger follows", async ({ site, page }) => {
  await watchRansack(site);
  await expect(site.status).toHaveText("Ransack scores 7,472 in 8 moves. The best possible is 7,472.");
  const slider = page.getByRole("slider", { name: "Action" });
  await slider.fill("5");
  await expect(page.locator(".timeline-caption")).toContainText("Picked up a piece. Looking for the exit.");
  await expect(row(page, "Ledger", "Moves")).toHaveText("Moves4×−128×−24");
  await expect.poll(() => site.colorAt([3, 1])).toBe(wall);
  expect(await site.colorAt([7, 0])).toBe(fog);
  await slider.fill("1");
  await expect.poll(() => site.colorAt([3, 1])).toBe(fog);
  await page.getByLabel("Whole maze").check();
  await expect.poll(() => site.colorAt([3, 1])).not.toBe(fog);
  await page.getByRole("checkbox", { name: "Best run" }).check();
  await expect
    .poll(() => site.colorAt([3, 1], page.getByRole("application", { name: "Best run" })))
    .toBe(wall);
});

test("a switch says what it is worth, and the heat map shows the cells walked twice", async ({
  site,
  page,
}) => {
  await watchRansack(site, "S.E.C....");
  await page.getByText("Switches, and").click();
  await expect(page.locator(".rat-switch").first()).toContainText("+24");
  await page.getByLabel("Stop exploring").uncheck();
  await expect(site.status).toContainText("Ransack scores 7,454 in 14 moves.");
  await page.getByLabel("Heat map").check();
  await expect.poll(() => site.colorAt([6, 0])).not.toBe(floor);
  expect(await site.colorAt([8, 0])).toBe(floor);
});

test("cheese is laid with its brush, and a tight limit is lifted in one click", async ({ site, page }) => {
  await watchRansack(site, "S.C.E");
  await site.button("Cheese").click();
  await site.drag([1, 0]);
  await expect(site.status).toContainText("without exiting");
  await site.button("Lift the limit").click();
  await expect(site.status).toHaveText(/^Ransack scores 9,970 .* The best possible is 9,970\.$/);
  await page.getByText("Rules: no limit").click();
  await page.getByLabel("Points for exiting").fill("-1");
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("“Points for exiting” must be");
  await site.button("Back to the contest’s rules").click();
  await expect(site.status).toContainText("without exiting");
});

test("past 16 pieces, a best that is not proven is given as a range", async ({ site, page }) => {
  await site.visit(`S${".".repeat(11)}\n${"C..C..C..C..\n.#.#.#.#.#.#\n".repeat(5)}${".".repeat(11)}E`);
  await expect(site.status).toContainText("The best possible lies between");
  await expect(page.getByRole("columnheader", { name: "A good run" })).toBeVisible();
});

test("a game by keyboard ends beside Ransack and the best", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Play").click();
  await press(page, "NEEEEg");
  await expect(site.status).toHaveText("You carry a piece. 0 pieces of cheese left in the maze.");
  expect(await site.colorAt([8, 0])).toBe(fog);
  await press(page, "EEEEdxEE");
  await expect(site.status).toHaveText(
    "You scored 7,471 in 8 moves. That is 1 behind Ransack’s 7,472. The best possible is 7,472.",
  );
  await row(page, "Standings", "Best run").getByRole("button").click();
  await expect(site.status).toContainText("Best run scores 7,472");
  await mode(page, "Play").click();
  await expect(site.status).toContainText("You scored 7,471");
  await site.button("Start again").click();
  await expect(site.status).toHaveText("1 piece of cheese left in the maze.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a tap walks only as far as the rat knows a way", async ({ site, page }) => {
    await site.visit("S...C...E");
    await mode(page, "Play").tap();
    const expectMoves = (count) => expect(row(page, "Ledger", "Moves")).toContainText(`Moves${count}×`);
    const tap = async (cell) => page.touchscreen.tap(...(await site.pixelOf(cell)));
    await expectMoves(0);
    await tap([8, 0]);
    await expectMoves(1);
    for (let step = 0; step < 3; step++) await site.button("Move east").tap();
    await page.getByRole("button", { name: "Eat", exact: true }).tap();
    await expect(row(page, "Ledger", "Eaten")).toContainText("+1,000");
    await tap([0, 0]);
    await expectMoves(8);
  });
});

async function writeBot(page, code) {
  await page.getByRole("textbox", { name: "Your bot’s code" }).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

test("the starter bot plays, with its log on the timeline, and the interpreter comes only then", async ({
  site,
  page,
}) => {
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await site.visit(corridor);
  expect(fetched.filter((url) => /emscripten-module|bot-mode/.test(url))).toEqual([]);
  await mode(page, "Your bot").click();
  await expect(site.status).toContainText("Your bot scores 5,973 in 8 moves.");
  expect(fetched.filter((url) => /emscripten-module|bot-mode/.test(url))).not.toEqual([]);
  await page.getByRole("button", { name: "Yum! 0 to go" }).click();
  await expect(page.getByRole("slider", { name: "Action" })).toHaveValue("5");
  await page.getByRole("slider", { name: "Action" }).fill("9");
  await expect(page.locator(".bot-log [aria-current=true]")).toContainText("Heading for the exit");
  await site.button("Run").click();
  await expect(site.button("Pause")).toBeVisible();
});

test("a bot's faults are messages, and the next bot still plays", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Your bot").click();
  const alert = page.getByRole("alert");
  await writeBot(page, 'rat.move("east");\nrat.log("<b>hi</b>");\nfetch("/");');
  await expect(alert).toHaveText("Line 3: ReferenceError: 'fetch' is not defined");
  await expect(page.locator(".cm-line", { has: page.locator(".cm-lintRange-error") })).toHaveText(
    'fetch("/");',
  );
  await expect(page.locator(".bot-log")).toContainText("<b>hi</b>");
  await writeBot(page, "function f() {\n f(); }\nf();");
  await expect(alert).toContainText("The bot's calls are nested too deeply");
  await writeBot(page, "while (true) {}");
  await expect(alert).toContainText("endless loop");
  await writeBot(page, "Array.prototype.indexOf.call({ length: 2 ** 52 }, 1)");
  await expect(site.status).toContainText("endless loop");
  await writeBot(page, 'while (rat.move("east")); rat.exit();');
  await expect(site.status).toContainText("Your bot scores 4,973");
});

test("the tournament totals, sorts, takes files and leads to each replay", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Your bot").click();
  await expect(site.status).toContainText("Your bot scores");
  await mode(page, "Tournament").click();
  await page.getByLabel("Size").selectOption("15×11");
  await expect(site.status).toContainText("over 10 mazes", { timeout: 90_000 });

  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page
    .locator(".panel input[type=file]")
    .setInputFiles([file("a.txt", corridor), file("b.txt", "S.....E"), file("c.txt", "S..C")]);
  await expect(site.status).toContainText("over 2 mazes, with 12,452 of a possible 12,452.");
  await expect(page.getByRole("list", { name: "Mazes left out" })).toContainText(/c: .*no exit/);
  await expect(row(page, "Standings", "Your bot")).toContainText("Your bot10,9531,499141−750");

  const table = page.getByRole("table", { name: "Maze by maze" });
  const sortByRansack = () => table.getByRole("button", { name: "Ransack", exact: true }).click();
  await sortByRansack();
  await expect(table.locator("tbody th")).toHaveText(["a", "b"]);
  await sortByRansack();
  await expect(table.locator("tbody th")).toHaveText(["b", "a"]);
  await page.getByRole("button", { name: "watch Ransack in b" }).click();
  await expect(site.status).toContainText("Ransack scores 4,980");
  await mode(page, "Tournament").click();
  await page.getByRole("button", { name: "watch Your bot in a" }).click();
  await expect(site.status).toContainText("Your bot scores 5,973");
});

async function sharedLink(site) {
  await site.button("Share").click();
  const field = site.page.getByRole("dialog").getByRole("textbox", { name: "link" });
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  await site.page.keyboard.press("Escape");
  return link;
}

test("a challenge opens under fog, with the sender's score recomputed", async ({ site, page, browser }) => {
  await site.visit(corridor);
  await mode(page, "Play").click();
  await press(page, "EEEEeEEEEx");
  await expect(site.status).toContainText("You scored 5,973");
  const other = await browser.newPage();
  await other.goto(await sharedLink(site));
  await expect(other.locator(".figures")).toContainText("To beat5,973");
  await press(other, "EEEEg");
  await expect(other.getByRole("status")).toContainText("You carry a piece.");
  await press(other, "EEEEdx");
  await expect(other.getByRole("status")).toContainText("1,499 ahead of the challenger’s 5,973");
  await other.close();
});

test("a bot in a link plays and can be edited, and the saved bot stays", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Your bot").click();
  await writeBot(page, 'while (rat.move("east")); rat.exit();');
  await expect(site.status).toContainText("Your bot scores 4,973");
  const link = await sharedLink(site);
  await writeBot(page, 'for (let i = 0; i < 8; i++) rat.move("east"); rat.exit();');
  await expect(site.status).toContainText("Your bot scores 4,974");

  const other = await page.context().newPage();
  await other.goto(link);
  await expect(other.getByRole("status")).toContainText("The linked bot scores 4,973");
  await writeBot(other, "rat.smell();");
  await expect(other.getByRole("status")).toContainText("The linked bot scores 0");
  await other.getByRole("button", { name: "Back to mine" }).click();
  await expect(other.getByRole("status")).toContainText("Your bot scores 4,974");
});

test("a quick drag leads the rat all the way through the fog", async ({ site, page }) => {
  await site.visit("S...........\n###########.\nEC..........");
  await mode(page, "Play").click();
  await expect(row(page, "Ledger", "Moves")).toContainText("Moves0×");
  await site.drag([0, 0], [11, 0], [11, 2], [5, 2]);
  await expect(row(page, "Ledger", "Moves")).toContainText("Moves19×");
});

test("a script that is dropped becomes the bot", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Your bot").click();
  await expect(site.status).toContainText("Your bot scores");
  await site.drop("east.js", 'while (rat.move("east")); rat.exit();');
  await expect(site.status).toContainText("Your bot scores 4,973");
});

test("a tournament that was stopped stays so until it is told to go on", async ({ site, page }) => {
  await site.visit(corridor);
  await mode(page, "Tournament").click();
  await page.getByLabel("Mazes", { exact: true }).selectOption("100");
  await expect(site.status).toHaveText("Playing 100 mazes…");
  await site.button("Stop").click();
  await mode(page, "Watch").click();
  await mode(page, "Tournament").click();
  await site.button("Go on").click();
  await expect(site.status).toHaveText("Playing 100 mazes…");
});

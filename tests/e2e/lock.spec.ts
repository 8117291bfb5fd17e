import { expect, test } from "./support/site.ts";

const lock = 'deadends = ["0010","0100"], target = "0110"';
const wheel = (page, number) => page.getByRole("spinbutton", { name: `Wheel ${number}` });
const chips = (page) => page.getByRole("list", { name: "Dead ends" }).getByRole("listitem");
const turns = (page) => page.getByRole("list", { name: "Turns" }).getByRole("button");
const inspector = (page) => page.getByRole("region", { name: "Inspector" });

function expectWheels(page, code) {
  const read = (wheels) => wheels.map((one) => one.ariaValueNow).join("");
  return expect.poll(() => page.locator(".wheel").evaluateAll(read)).toBe(code);
}

test("the wheels turn by keys, taps and drags, and set the target", async ({ site, page }) => {
  await site.visit(lock);
  await expectWheels(page, "0110");
  await wheel(page, 1).press("ArrowDown");
  await expectWheels(page, "9110");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("27");
  await expectWheels(page, "9270");
  await wheel(page, 4).click({ position: { x: 20, y: 85 } });
  await expectWheels(page, "9271");
  const { x, y } = await wheel(page, 4).boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 50);
  await page.mouse.up();
  await expectWheels(page, "9270");
  await site.button("As target").click();
  await expect(site.status).toHaveText("Opens in 6 turns.");
  await site.button("As dead end").click();
  await expect(site.status).toContainText("(-1): the target is a dead end");
});

test("the solution plays turn by turn", async ({ site, page }) => {
  await page.clock.install();
  await site.visit(lock);
  await expect(turns(page)).toHaveCount(5);
  await expect(page.getByRole("img", { name: /^Codes at each distance/ })).toBeVisible();
  const path = await turns(page).locator("code").allTextContents();
  await page.clock.pauseAt(Date.now() + 600_000);
  await site.button("Play the turns").click();
  for (const code of path) {
    await expectWheels(page, code);
    await page.clock.runFor(600);
  }
  await expect(site.button("Play the turns")).toBeVisible();
  await turns(page).nth(2).click();
  await expectWheels(page, path[2]);
});

test("dead ends are typed, painted, removed and undone", async ({ site, page }) => {
  await site.visit(lock);
  await site.button("Remove 0010").click();
  await expect(site.status).toHaveText("Opens in 2 turns.");
  const entry = page.getByLabel("Add dead ends");
  await entry.fill("0010, 12");
  await entry.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    'The dead end "12" has 2 symbols, but the lock has 4 wheels.',
  );
  await expect(entry).toHaveValue("0010, 12");
  await entry.fill('["0010","1234"]');
  await entry.press("Enter");
  await expect(site.status).toHaveText("Opens in 4 turns.");
  await site.drag([40, 50], [42, 50]);
  await expect(chips(page)).toHaveText(["0100", "0010", "1234", "5040", "5041", "5042"]);
  await site.button("Undo").click();
  await expect(chips(page)).toHaveCount(3);
  await site.drag([10, 1], [55, 55]);
  await expect(site.status).toHaveText("Opens in 20 turns.");
});

test("the map shows a code's neighbours, and the chart every distance", async ({ site, page }) => {
  await site.visit('deadends = [], target = "01", symbols = 5');
  await expect(page.getByRole("img", { name: /^Codes at each distance/ })).toHaveAccessibleName(
    /: 1, 4, 8, 8, 4$/,
  );
  // Round the wheel from 34 to 30.
  const neighbour = [-0.35, 2.65];
  const before = await site.colorAt(neighbour);
  await site.point([4, 3]);
  await expectWheels(page, "34");
  await expect(inspector(page)).toContainText("34: not reached");
  await expect.poll(() => site.colorAt(neighbour)).not.toBe(before);
});

test("the wheels follow the timeline, and the lock can be raced and refitted", async ({ site, page }) => {
  await site.visit(lock, { algorithm: "bfs" });
  await expect(page.locator(".timeline-caption")).toContainText("Took 0110");
  await site.button("To the start").click();
  await site.button("Step forward").click();
  await site.button("Step forward").click();
  await expect(page.locator(".timeline-caption")).toContainText("Took 1000");
  await expectWheels(page, "1000");
  await expect(inspector(page).getByRole("row").nth(1)).toContainText("9000");
  await site.button("Race").click();
  await expect(site.status).toContainText("The best cost is 4. A* found it");
  await page.getByText("Start, target and wheels").click();
  await page.getByLabel("Number of wheels").selectOption("2");
  await expect(site.status).toContainText("The best cost is 1.");
  await expect(site.board).toHaveAccessibleName(/10 by 10$/);
});

test("a link's own ends give way to an edit", async ({ site, page }) => {
  await site.visit(lock, { to: "0002" });
  await expectWheels(page, "0002");
  await site.button("Remove 0100").click();
  await expect(site.status).toHaveText("Opens in 2 turns.");
  await expectWheels(page, "0002");
});

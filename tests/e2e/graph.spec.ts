import { chooseMode } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

const triangle = "S -- A 2\nA -- G 3\nS -- G 9\nstart = S\ngoal = G";
const node = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}(,|$)`) });

test("a graph is edited in place, by pointer and by keys, and undone", async ({ site, page }) => {
  await site.visit(triangle);
  await expect(site.status).toHaveText("Cost 5, in 2 edges.");
  await site.button("S and G, cost 9").click();
  await page.keyboard.type("-1\n");
  await expect(page.getByRole("alert")).toContainText("cost");
  await page.getByLabel("Cost", { exact: true }).fill("0.5");
  await page.keyboard.press("Enter");
  await expect(site.status).toHaveText("Cost 0.5, in 1 edge.");
  await site.button("Delete the edge").click();

  await site.button("Add a node").click();
  await site.button("Join").click();
  await node(page, "S").click();
  await page.keyboard.press("Escape");
  await node(page, "B").focus();
  await page.keyboard.press("Enter");
  await site.button("Join").click();
  await node(page, "G").focus();
  await page.keyboard.press("Enter");
  await expect(site.status).toHaveText("Cost 2, in 2 edges.");
  await page.keyboard.press("Escape");

  const gap = async () => (await node(page, "B").boundingBox()).y - (await node(page, "A").boundingBox()).y;
  const [before, box] = [await gap(), await node(page, "B").boundingBox()];
  await page.mouse.move(box.x + 10, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + 10, box.y + 130, { steps: 3 });
  await page.mouse.up();
  await expect.poll(gap).toBeGreaterThan(before + 60);
  await site.button("Undo").click();
  await expect.poll(gap).toBeCloseTo(before, -1);
  await node(page, "B").press("Delete");
  await expect(site.status).toHaveText("Cost 5, in 2 edges.");
});

test("a graph's faults, its tree and its game", async ({ site, page }) => {
  await site.visit(`${triangle}\nh(S) = 0\nh(A) = 8\nh(G) = 0`, { algorithm: "astar", overlays: "tree" });
  await expect(node(page, "A")).toHaveAccessibleName(/too high/);
  await expect(page.getByRole("region", { name: "Search tree" })).toContainText("g 2, h 8, f 10");
  await chooseMode(page, "Play");
  for (const name of ["A", "G"]) await node(page, name).click();
  await expect(site.status).toContainText("5");
});

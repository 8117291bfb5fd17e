import { expect, Site, test } from "./support/site.ts";

const open = "S..E\n....";
const costs = (steps) => `Cost ${steps} in ${steps} steps.`;

/** An open field whose way runs along the top row, and is 2 longer once (1, 0) is a wall. */
function field(side, top = `S${".".repeat(side - 2)}E`) {
  return [top, ...Array(side - 1).fill(".".repeat(side))].join("\n");
}

async function drawWall(site) {
  await site.drag([1, 0]);
  await expect(site.status).toHaveText(costs(5));
}

const addressed = (page) => expect(page).toHaveURL(/#v1\./);

test("the address follows an edit, and alone brings it back", async ({ site, page, browser }) => {
  await site.visit(open);
  await drawWall(site);
  await addressed(page);
  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await expect(fresh.getByRole("status")).toHaveText(costs(5));
  await fresh.close();
});

test("Back and Forward go from puzzle to puzzle, each as it was left", async ({ site, page }) => {
  await site.visit(open);
  await drawWall(site);
  await site.paste("S.E");
  await expect(site.status).toHaveText(costs(2));
  await site.visit("S......E");
  await expect(site.status).toHaveText(costs(7));
  for (const [move, steps] of [
    ["goBack", 2],
    ["goBack", 5],
    ["goForward", 2],
    ["reload", 2],
    ["goBack", 5],
  ]) {
    await page[move]();
    await expect(site.status).toHaveText(costs(steps));
  }
  await page.goForward();
  await page.goForward();
  await expect(site.status).toHaveText(costs(7));
});

test("undoing the way back to a puzzle does not write over it", async ({ site, page }) => {
  await site.visit(open, { title: "Mine" });
  await drawWall(site);
  await site.paste("S.E");
  await expect(site.status).toHaveText(costs(2));
  await page.goBack();
  await expect(site.status).toHaveText(costs(5));
  await page.keyboard.press("Control+z");
  await expect(site.status).toHaveText(costs(2));
  await page.reload();
  await expect(site.status).toHaveText(costs(2));
  await page.goBack();
  await expect(site.status).toHaveText(costs(5));
});

test("turning back to a tab gives up the puzzle that was on its way", async ({ site, page }) => {
  await site.visit(open);
  const held = new Promise((hold) => page.route("**/whole-*.js", hold));
  await site.button("Lock").click();
  const download = await held;
  await site.button("Maze").click();
  await site.drag([1, 0]);
  await download.continue();
  await expect(site.status).toHaveText(costs(5));
});

test("a refused file can be mended, whatever its encoding", async ({ site, page }) => {
  await site.visit(open);
  await site.drop("maze.txt", Buffer.from("\ufeffS...\n.é.E", "utf16le"));
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2");
  await expect(page.locator(".cm-line")).toHaveText(["S...", ".é.E"]);
});

test("a reload straight after an edit keeps it", async ({ site, page }) => {
  await site.visit(open);
  await site.drag([1, 0]);
  await page.reload();
  await expect(site.status).toHaveText(costs(5));
});

test("a reload and a second tab have a board too large for the address, and another browser says that it has not", async ({
  site,
  page,
  context,
  browser,
}) => {
  await site.visit();
  await site.paste(field(400));
  await expect(site.status).toContainText("Cost 399");
  await expect(page).toHaveURL(/#kept-in-this-browser=/);
  await page.reload();
  await expect(site.status).toContainText("Cost 399");
  for (const address of [page.url(), `${site.url}#kept-in-this-browser`]) {
    const second = await context.newPage();
    await second.goto(address);
    await expect(second.getByRole("status")).toContainText("Cost 399");
    await second.close();
  }
  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await expect(fresh.getByRole("alert")).toContainText("which this browser does not have");
  await fresh.close();
});

test("a reload keeps text that was refused", async ({ site, page }) => {
  await site.visit(open);
  await site.paste("S...\n.é.E");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2");
  await page.reload();
  await expect(page.locator(".cm-line")).toHaveText(["S...", ".é.E"]);
  await expect(page.getByRole("alert")).toContainText("Line 2, column 2");
  await expect(site.status).toHaveText(costs(3));
});

test("edited work outlasts any number of links, and is on the shelf in another tab", async ({
  site,
  page,
  context,
}) => {
  await site.visit(open, { title: "Mine" });
  await drawWall(site);
  for (let steps = 6; steps < 36; steps++) {
    await site.visit(`S${".".repeat(steps - 1)}E`);
    await expect(site.status).toHaveText(costs(steps));
  }
  const other = await context.newPage();
  await other.goto(site.url);
  await new Site(other).button("Examples").click();
  const shelf = other.getByRole("region", { name: "Recent" });
  await shelf.getByRole("button", { name: /^Show all 2\d$/ }).click();
  const card = shelf.getByRole("button", { name: /^Mine 4×2 · edited/ });
  await expect(card.locator("canvas")).toBeVisible();
  await card.click();
  await expect(other.getByRole("status")).toHaveText(costs(5));
  await page.close();

  await new Site(other).button("Examples").click();
  await shelf.getByRole("button", { name: "Forget Untitled maze" }).first().click();
  await expect(shelf.getByRole("button", { name: /^Show all/ })).toBeVisible();
});

test("a damaged link says so and leaves the work", async ({ site, page, browser }) => {
  await site.visit(open);
  await drawWall(site);
  await addressed(page);
  const cut = page.url().slice(0, -12);
  await page.goto(cut);
  await expect(page.getByRole("alert")).toContainText("This link is cut off");
  await expect(site.status).toHaveText(costs(5));

  const fresh = await browser.newPage();
  await fresh.goto(cut);
  await expect(fresh.getByRole("alert")).toContainText("This link is cut off");
  await expect(fresh.getByRole("status")).toContainText("Cost");
  await fresh.reload();
  await expect(fresh.getByRole("alert")).toContainText("This link is cut off");
  await fresh.close();
});

const failures = {
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
};

for (const [trouble, fail] of Object.entries(failures)) {
  test(`with storage ${trouble}, the page says so, and Back and a reload still work`, async ({
    site,
    page,
  }) => {
    await page.addInitScript(fail);
    await site.visit(open);
    await drawWall(site);
    await expect(page.getByText(`storage is ${trouble}`)).toBeVisible();
    await site.paste(field(300));
    await expect(site.status).toHaveText(costs(299));
    await page.goBack();
    await expect(site.status).toHaveText(costs(5));
    await page.goForward();
    await expect(site.status).toHaveText(costs(299));
    await page.goBack();
    await addressed(page);
    await page.reload();
    await expect(site.status).toHaveText(costs(5));
    await site.button("Examples").click();
    await expect(page.locator(".examples .card").first()).toBeVisible();
  });
}

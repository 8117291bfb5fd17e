import { controlsInView } from "./support/reach.ts";
import { expect, test } from "./support/site.ts";
import { phone } from "./support/touch.ts";

const slider = (page) => page.getByRole("slider", { name: "Step" });

for (const [width, height] of [
  [1280, 800],
  [390, 720],
  [750, 340],
]) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ ...(width < 1000 && phone), viewport: { width, height }, reducedMotion: "reduce" });

    test("the first screen is a board, an invitation and the ways on", async ({ site, page }) => {
      await site.arrive();
      const ways = ["Play", "Today’s puzzle", "Debug my program", "Learn"].map((name) => site.button(name));
      for (const part of [
        ...ways,
        page.getByText("Draw a wall"),
        page.getByRole("heading", { name: "Mazelab" }),
        slider(page),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
      expect((await controlsInView(page)).length).toBeLessThanOrEqual(20);
      expect((await site.board.boundingBox()).height).toBeGreaterThanOrEqual(height * 0.6);
      await expect(site.button("Play the steps")).toBeVisible();
      expect(await page.evaluate(async () => (await document.fonts.load("1em Figtree")).length)).toBe(1);
    });
  });
}

test("the search plays once, which leaves no mark in the address, and a stroke gets its answer", async ({
  site,
  page,
}) => {
  await page.goto(site.url);
  await expect(site.button("Pause")).toBeVisible();
  await expect(site.button("Play the steps")).toBeVisible();
  await expect(slider(page)).toHaveValue(await slider(page).getAttribute("max"));
  expect(page.url()).toBe(site.url);
  const before = await site.status.textContent();
  await site.drag([2, 1], [2, 5], [0, 5]);
  await expect(site.status).not.toHaveText(before);
  await site.button("Debug my program").click();
  await expect(page.getByLabel("Your answer")).toBeVisible();
});

test("the site can be previewed, installed and sent on", async ({ site, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (globalThis.sent = data)));
  await site.visit("S.E", { title: "Mine" });
  const fetched = (address, base = site.url) => page.request.get(new URL(address, base).href);
  const manifest = await fetched(await page.locator("link[rel=manifest]").getAttribute("href"));
  const pictures = [
    await page.locator("meta[property='og:image']").getAttribute("content"),
    ...(await manifest.json()).icons.map(({ src }) => src),
  ];
  for (const picture of pictures)
    expect((await (await fetched(picture)).body()).toString("latin1", 1, 4)).toBe("PNG");
  await site.button("Share").click();
  await site.button("Send it with an app").click();
  expect(await page.evaluate(() => globalThis.sent)).toEqual({
    title: "Mine",
    url: await page.getByLabel("The link").inputValue(),
  });
});

for (const way of ["Today’s puzzle", "Play", "Debug my program"]) {
  test(`Back from ${way} leads to the ways on, and Forward returns`, async ({ site, page }) => {
    await site.arrive();
    await site.button(way).click();
    await expect(page).toHaveURL(/#v1/);
    const address = page.url();
    await page.goBack();
    await expect(site.button("Debug my program")).toBeVisible();
    await page.goForward();
    await expect(site.button("Debug my program")).toBeHidden();
    await expect(page).toHaveURL(address);
    await page.goBack();
    await site.button(way).click();
    await expect(site.button("Debug my program")).toBeHidden();
  });
}

test("a reload keeps the first screen until it is touched", async ({ site, page }) => {
  await site.arrive();
  await page.reload();
  await expect(page.getByText("Draw a wall")).toBeVisible();
  expect(page.url()).toBe(site.url);
});

test("Back from Play leads to the first maze with its strokes", async ({ site, page }) => {
  await site.arrive();
  await site.drag([2, 1], [2, 5], [0, 5]);
  await expect(page).toHaveURL(/#v1/);
  const drawn = page.url();
  await site.button("Play").click();
  await expect(page).not.toHaveURL(drawn);
  await page.goBack();
  await expect(page).toHaveURL(drawn);
  await expect(slider(page)).toBeVisible();
});

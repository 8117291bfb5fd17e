import { expect, test } from "./support/site.ts";

test("a slow reload keeps an edit that reached the address while it was under way", async ({
  site,
  page,
}) => {
  await site.visit("S..E\n....");
  await site.drag([1, 0]);
  await site.button("Undo").click();
  await expect(page).toHaveURL(/#v1\./);
  await page.route(site.url, (route) => setTimeout(() => route.continue(), 2000));
  const loaded = page.waitForEvent("load");
  await site.button("Redo").evaluate((redo) => (redo.click(), location.reload()));
  await loaded;
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
});

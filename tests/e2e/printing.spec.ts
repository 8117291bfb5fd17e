import { readFileSync } from "node:fs";
import { PDFDocument } from "pdf-lib";
import { violations } from "./support/axe.ts";
import { controlsInView } from "./support/reach.ts";
import { expect, test } from "./support/site.ts";

test("Print saves this maze or new ones, with their key", async ({ site, page }) => {
  const savedPages = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), site.button("Save as PDF").click()]);
    return (await PDFDocument.load(readFileSync(await file.path()))).getPageCount();
  };
  await site.visit("S.#\n..E", { title: "Лабиринт 🐀" });
  await site.button("Print").click();
  expect(await savedPages()).toBe(2);
  await site.button("Easy").click();
  await page.getByLabel("Sheets").selectOption("3");
  expect(await savedPages()).toBe(6);
  expect(await violations(page)).toEqual([]);
});

test("the page prints as its puzzle alone, on one sheet", async ({ site, page }) => {
  await site.visit("S.#\n..E", { title: "Mine" });
  await page.emulateMedia({ media: "print" });
  expect(await controlsInView(page)).toEqual(["Board, 3 by 2"]);
  await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
  expect((await PDFDocument.load(await page.pdf())).getPageCount()).toBe(1);
});

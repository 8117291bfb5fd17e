import puppeteer from "puppeteer-core";
import { findProgram } from "../../tools/shell.js";
import { place, wholeBoard } from "../../web/render/view.ts";
import { expect, test } from "./support/site.ts";

// Playwright drives only its own build of Firefox.
const executablePath = findProgram("firefox-esr", "firefox");

test("the main flows work in Firefox", async ({ siteUrl }) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.setTimeout(400_000);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const textOf = (selector) =>
      expect.poll(() => page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector));
    const status = () => textOf("[role=status]");
    const click = (name) => page.locator(`button::-p-text(${name})`).click();
    const open = (text) =>
      page.evaluate((hash) => (location.hash = hash), `text=${encodeURIComponent(text)}`);

    await page.goto(siteUrl);
    await status().toMatch(/^Cost \d+/);

    await open("S...E\n.....");
    await status().toBe("Cost 4 in 4 steps.");
    const box = await (await page.$(".board canvas")).boundingBox();
    const { left, top, scale } = place(wholeBoard, { width: 5, height: 2 }, box);
    await page.mouse.click(box.x + left + 2.5 * scale, box.y + top + 0.5 * scale);
    await status().toBe("Cost 6 in 6 steps.");
    await page.keyboard.press("[");
    await page.keyboard.press(".");
    await textOf(".timeline-caption").toContain("Took (0, 0)");

    await expect.poll(() => page.evaluate(() => location.hash)).not.toContain("text=");
    await page.reload();
    await status().toBe("Cost 6 in 6 steps.");
    await click("Race");
    await status().toContain("The best cost is 6");

    await open("SabcdefghijklmnopqrstuvwxyE");
    await status().toBe("Part 1: 26 steps. Part 2: 25 steps.");
    await click("Check");
    await page.locator(".panel textarea").fill("27");
    await page.locator(".panel form .primary").click();
    await textOf(".panel").toContain("Places counted, not steps");

    await open('deadends = ["0010"], target = "0020"');
    await status().toBe("Opens in 4 turns.");
    await open('beginWord = "head", endWord = "tail"');
    await status().toContain("5 changes");
    await page.locator("button[aria-label^='Kind of puzzle']").click();
    await click("Rat");
    await status().toMatch(/\d,\d{3}/);

    await page.goto(`${siteUrl}tutorial/`);
    const figureStatus = () =>
      document.querySelector("maze-lab")?.shadowRoot?.querySelector("[role=status]")?.textContent ?? "";
    await page.$eval("maze-lab", (figure) => figure.scrollIntoView());
    await expect.poll(() => page.evaluate(figureStatus)).toBe("Find the best way to the goal.");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

import { frameSnippet } from "../../web/export/snippets.ts";
import { test } from "./support/host.ts";
import { puzzles } from "./support/puzzles.ts";
import { obstructions } from "./support/reach.ts";
import { expect } from "./support/site.ts";
import { stroke } from "./support/touch.ts";

const texts = {
  ...puzzles,
  Lock: { text: 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"' },
};
const modesOf = (kind) => ["view", "step", "edit", "play", ...(kind === "Rat" ? [] : ["race", "check"])];

for (const width of [700, 360]) {
  test.describe(`an iframe as copied, ${width} wide`, () => {
    test.use({ viewport: { width: width + 16, height: 640 }, hasTouch: width < 500 });

    test("has every control within reach in each kind and mode, and lets its host scroll", async ({
      site,
      page,
      host,
    }) => {
      const fragmentOf = (kind) => `#text=${encodeURIComponent(texts[kind].text)}&title=${kind}`;
      const snippet = frameSnippet({ fragment: fragmentOf("Maze"), title: "Figure" }, site.url);
      await host(`${snippet}${"<p>More</p>".repeat(40)}`, {
        allow: `frame-src ${site.url}; style-src 'unsafe-inline'`,
      });
      const frame = page.frameLocator("iframe");
      const figure = frame.locator("figure.figure");
      await expect(figure).toBeVisible();
      for (const kind of Object.keys(texts)) {
        for (const mode of modesOf(kind)) {
          const caption = `${kind}, ${mode}`;
          await frame.locator("maze-lab").evaluate((element, settings) => Object.assign(element, settings), {
            link: fragmentOf(kind),
            mode,
            caption,
          });
          await expect(figure.locator("> figcaption")).toHaveText(caption);
          await expect(figure.getByRole("status")).not.toHaveText(/^$|…$/);
          await expect(figure.locator("canvas, .word, .wheel, .tray, .small-tray").first()).toBeVisible();
          expect.soft(await obstructions(figure), caption).toEqual([]);
          if (caption === "Lock, play")
            await expect(figure.getByText("Dead ends: 0201")).toBeInViewport({ ratio: 1 });
          if (mode !== "step" && mode !== "play") continue;

          const box = await figure.locator(".wheel, canvas, .word, .tray").last().boundingBox();
          const [x, y] = [box.x + box.width * 0.6, box.y + box.height * 0.8];
          if (width < 500) await stroke(page, [x, y], [x, y - 30], [x, y - 60]);
          else await page.mouse.move(x, y).then(() => page.mouse.wheel(0, 60));
          await expect.poll(() => page.evaluate(() => scrollY), caption).toBeGreaterThan(0);
          await page.evaluate(() => scrollTo(0, 0));
        }
      }
    });
  });
}

test("tiles have room in an element that is given no height", async ({ site, page, host }) => {
  await host(`<script src="${site.url}maze-lab.js"></script><maze-lab>${puzzles.Tiles.text}</maze-lab>`);
  await expect(page.locator(".tray")).toBeVisible();
  expect((await page.locator(".tiles-figure").boundingBox()).height).toBeGreaterThan(200);
});

// The built page in Chromium: scrubbing a long trace, and drawing on a large map.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumLaunch } from "../../tools/browsers.js";
import { serveFolder } from "../e2e/support/server.js";
import { engine, generatedText, using } from "./support/maps.js";
import { median, printTable } from "./support/measure.js";

function watchPage() {
  globalThis.longTasks = [];
  new PerformanceObserver((list) =>
    longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  globalThis.nextFrame = () => new Promise(requestAnimationFrame);
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.output?.result && globalThis.onAnswer?.());
    }
  };
}

const stepsTraced = (page, least) =>
  page.waitForFunction((steps) => document.querySelector(".timeline input")?.max >= steps, least, {
    timeout: 120_000,
  });

/** Milliseconds from the slider's event until the canvas has its pixels. */
async function seekTimes() {
  const slider = document.querySelector(".timeline input");
  const context = document.querySelector(".board canvas").getContext("2d");
  const times = { forwards: [], backwards: [] };
  for (let turn = 1; turn <= 120; turn++) {
    const step = Math.floor(((turn * 0.618034) % 1) * slider.max);
    const direction = step > slider.value ? "forwards" : "backwards";
    await nextFrame();
    await nextFrame();
    const began = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.querySelector(".timeline-place"), { subtree: true, characterData: true });
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
    });
    context.getImageData(0, 0, 1, 1);
    times[direction].push(performance.now() - began);
  }
  return times;
}

async function openText(page, name, text) {
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByRole("heading", { name }).waitFor();
}

async function scrubbing(page, url) {
  await page.goto(url);
  // With its crags, it has under a million cells to search.
  await openText(page, "terrain.txt", generatedText("terrain", 1024).replaceAll("#", "9"));
  await page.getByLabel("Algorithm").selectOption("greedy");
  await page.waitForTimeout(2000);
  await page.evaluate(() => (longTasks.length = 0));
  await page.getByLabel("Algorithm").selectOption("dijkstra");
  await stepsTraced(page, 1_000_000);
  await page.waitForTimeout(1000);
  const longTasks = await page.evaluate(() => [...globalThis.longTasks]);
  const { forwards, backwards } = await page.evaluate(seekTimes);
  return {
    "steps traced": Number(await page.locator(".timeline input").getAttribute("max")),
    "seek forwards": median(forwards),
    "seek backwards": median(backwards),
    "backwards / forwards": median(backwards) / median(forwards),
    "tasks over 50 ms while solving": longTasks.length,
  };
}

/** Milliseconds from a move of the pen until the frame that shows the new path begins. */
async function strokeTimes([x, y]) {
  const canvas = document.querySelector(".board canvas");
  const times = [];
  for (let move = 1; move <= 100; move++) {
    await nextFrame();
    const began = performance.now();
    const answered = new Promise((resolve) => {
      globalThis.onAnswer = () => resolve(true);
      // A move over standing walls changes nothing, and is not counted.
      setTimeout(() => document.querySelector(".working") || resolve(false), 140);
    });
    canvas.dispatchEvent(
      new PointerEvent("pointermove", {
        pointerId: 1,
        clientX: x + 3 * move,
        clientY: y + 60 * Math.sin(move / 9),
      }),
    );
    if (!(await answered)) continue;
    await nextFrame();
    times.push(performance.now() - began);
  }
  return times;
}

function gameMap(folder) {
  const file = folder && join(folder, "Aftershock.map");
  if (!file || !existsSync(file)) return generatedText("caves", 512);
  const [fromX, fromY, toX, toY] = readFileSync(`${file}.scen`, "utf8")
    .trim()
    .split("\n")
    .at(-1)
    .split(/\s+/)
    .slice(4)
    .map(Number);
  const board = using(engine.open(readFileSync(file), { from: [fromX, fromY] }), (puzzle) => puzzle.board());
  return using(engine.open({ ...board, start: [fromX, fromY], goals: [[toX, toY]] }), (puzzle) =>
    puzzle.text(),
  );
}

async function drawing(page, folder) {
  await openText(page, "map.txt", gameMap(folder));
  await page.getByLabel("Moves").selectOption("8");
  await page.waitForTimeout(2000);
  const box = await page.locator(".board canvas").boundingBox();
  const from = [box.x + box.width / 2 - 150, box.y + box.height / 2];
  await page.mouse.move(...from);
  await page.mouse.down();
  const times = await page.evaluate(strokeTimes, from);
  return {
    "edits timed": times.length,
    "edit to frame": median(times),
    "frames at 60 Hz": median(times) / (1000 / 60),
  };
}

export default async function ({ folder }) {
  const [server, browser] = await Promise.all([serveFolder(), chromium.launch(chromiumLaunch())]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    await page.addInitScript(watchPage);
    printTable(
      "Scrubbing Dijkstra's search (median ms)",
      { "1024×1024": await scrubbing(page, server.url) },
      { mean: false },
    );
    printTable("Drawing, moves 8 (median ms)", { "512×512": await drawing(page, folder) }, { mean: false });
  } finally {
    await browser.close();
    server.close();
  }
}

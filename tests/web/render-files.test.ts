import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, expect, test } from "vitest";
import { createEngine } from "../../dist/lib/index.js";
import { renderGif, renderSvg } from "../../dist/lib/render.js";
import { mazelab } from "./support/cli.ts";

const maze = "S..#\n.#..\n...E";
const folder = mkdtempSync(join(tmpdir(), "mazelab-render-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each frame of a GIF opens with a graphic control block. */
const framesIn = (gif) => Buffer.from(gif).toString("latin1").split("\x21\xf9\x04").length - 1;

test("the command draws a PNG with the path and the words", () => {
  const out = join(folder, "maze.png");
  expect(mazelab(["render", "-", "--out", out], maze).stderr).toBe("");
  const { data } = PNG.sync.read(readFileSync(out));
  const count = (hex) =>
    new Uint32Array(Uint8Array.from(data).buffer).filter((pixel) => pixel === hex).length;
  const [path, ink] = [0xff0f48d9, 0xff30251d];
  expect(count(path)).toBeGreaterThan(500);
  expect(count(ink)).toBeGreaterThan(100);
});

test("the library draws what the command does, and a GIF has a frame for each step", async () => {
  const engine = await createEngine();
  const puzzle = engine.open(maze);
  const options = { algorithm: "bfs" };
  const printed = mazelab(
    ["render", "-", "--algorithm", "bfs", "--title", "Ours", "--out", "-"],
    maze,
  ).stdout;
  expect(await renderSvg(engine, puzzle, { ...options, title: "Ours" })).toBe(printed);
  expect(framesIn(await renderGif(engine, puzzle, options))).toBe(puzzle.solve(options).expanded + 1);
  expect(framesIn(await renderGif(engine, puzzle, { ...options, step: 2 }))).toBe(1);
});

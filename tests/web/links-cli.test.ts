import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { decodeLink, encodeLink } from "../../web/engine/index.ts";
import { mazelab } from "./support/cli.ts";
import { engine } from "./support/engine.ts";

const folder = mkdtempSync(join(tmpdir(), "mazelab-links-"));
afterAll(() => rmSync(folder, { recursive: true }));

const linkTo = (text, ...flags) => mazelab(["link", "-", ...flags], text).stdout.trim();
const costOf = (...args) => JSON.parse(mazelab(["solve", ...args, "--json"]).stdout).cost;
const link = linkTo(
  "S..\n..E",
  "--moves",
  "8",
  "--title",
  "Corner",
  "--base",
  "https://example.org/lab/#old",
);

test("a link has its base and its options, and flags go over them", async () => {
  expect(link).toMatch(/^https:\/\/example\.org\/lab\/#v1\.[^#]+$/);
  const { title, options } = await decodeLink(link);
  expect([title, options]).toEqual(["Corner", { moves: "8" }]);
  expect(costOf(link)).toBeCloseTo(1 + Math.SQRT2);
  expect(costOf(link, "--moves", "4")).toBe(3);
});

test("check, rat and link take links, written by hand or saved as files", () => {
  expect(mazelab(["check", "#text=S..%0A..E&to=2,0", "2"]).status).toBe(0);
  const maze = "#######\n#S.C.E#\n#######";
  const scoreOf = (...args) => JSON.parse(mazelab(["rat", ...args, "--json"], maze).stdout).score;
  expect(scoreOf(linkTo(maze))).toBe(scoreOf("-"));
  const file = join(folder, "corner.mazelab");
  writeFileSync(file, `${link}\n`);
  expect(mazelab(["link", file, "--base", "https://example.org/lab/"]).stdout.trim()).toBe(link);
});

test("rat plays by a link's rules, under the flags", async () => {
  const board = engine.open("#######\n#S.C.E#\n#######").board();
  const ruled = await encodeLink({ board, options: { rules: { limit: "none", exitPoints: 1000 } } });
  const scoreOf = (...flags) =>
    JSON.parse(mazelab(["rat", ruled, "--replay", "EEEEx", "--json", ...flags]).stdout).score;
  expect(scoreOf("--exit-points", "1700") - scoreOf()).toBe(700);
});

test.each([
  [["solve", link.slice(0, -5)], /cut off/],
  [["solve", "https://example.org/maze.txt"], /holds no puzzle/],
  [["link", link, "--from", "9,9"], /off the map/],
  [["render", link, "--out", join(folder, "absent", "maze.svg")], /no such folder/],
  [["render", link, "--out", join(folder, "maze.jpg")], /Only SVG, PNG and GIF/],
])("%j is refused in one line", (args, message) => {
  const { status, stderr } = mazelab(args);
  expect([status, stderr.trim().split("\n").length]).toEqual([2, 1]);
  expect(stderr).toMatch(message);
});

test("render writes a link's picture, and keeps a challenge's answer hidden", () => {
  const out = join(folder, "corner.svg");
  expect(mazelab(["render", link, "--out", out]).status).toBe(0);
  expect(readFileSync(out, "utf8")).toMatch(/<title>Corner<\/title>\s*<desc>Cost 2.414 in 2 steps/);
  expect(mazelab(["render", "#text=S.E&mode=play", "--out", "-"]).stdout).toContain("<desc></desc>");
});

import { spawnSync } from "node:child_process";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { printedMaze } from "../../web/export/print/printed-maze.ts";
import { arrowRoom, papers, slotsFor } from "../../web/export/print/sheets.ts";
import { cliPath, mazelab } from "./support/cli.ts";
import { engine } from "./support/engine.ts";

const generated = (width, height) => engine.generate({ generator: "wilson", width, height, seed: 3 });

test.each([
  ["an odd size", generated(11, 9), 1],
  ["an even size, with a thick wall", generated(12, 10), 1],
  ["no outer wall", engine.open("S.#\n..E"), 1],
  ["ends in its outer wall", engine.open("#S###\n#...#\n###E#"), 1],
  ["thin walls", engine.open("+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+"), 2],
])("a maze with %s is printed with two doors, and the same best way", (_name, puzzle, pitch) => {
  const { board, doorOf } = printedMaze(puzzle.board());
  const { width, height, cells, start, goals } = board;
  const gaps = [...cells.keys()]
    .filter((state) => cells[state])
    .map((state) => [state % width, Math.floor(state / width)])
    .filter(([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
  expect(gaps).toEqual([doorOf(start).gap, doorOf(goals[0]).gap]);
  expect(engine.open(board).solve().steps).toBe(pitch * puzzle.solve().steps);
});

test("an end in the middle has no door", () => {
  const { board, doorOf } = printedMaze(engine.open(".....\n.....\n..S..\n.....\n....E").board());
  expect(doorOf(board.start)).toBeUndefined();
});

test("keys and doors are printed where they lie", () => {
  expect(printedMaze(engine.open("@.a\n##A\nb..", { problem: "leetcode-864" }).board()).labels).toEqual([
    { cell: [3, 1], text: "a" },
    { cell: [3, 2], text: "A" },
    { cell: [1, 3], text: "b" },
  ]);
});

test("a cost is printed whole", () => {
  const board = { ...engine.open("S2.\n..E").board(), costs: [0, 0, 12.5, 0, 0, 0] };
  expect(printedMaze(board).labels.map(({ text }) => text)).toEqual(["2", "12.5"]);
});

test.each([1, 2, 3, 4, 5, 6])("%i on a sheet stay on the paper, and apart", (count) => {
  const maze = { width: 29, height: 21 };
  for (const paper of Object.values(papers)) {
    const boxes = slotsFor(Array(count).fill(maze), count, paper).map(({ left, top, scale }) => ({
      left: left - arrowRoom * scale,
      top: top - arrowRoom * scale,
      right: left + (maze.width + arrowRoom) * scale,
      bottom: top + (maze.height + arrowRoom) * scale,
    }));
    boxes.forEach((box, index) => {
      expect(Math.min(box.left, box.top, paper.width - box.right, paper.height - box.bottom)).toBeGreaterThan(
        36,
      );
      for (const earlier of boxes.slice(0, index))
        expect(earlier.right < box.left || earlier.bottom < box.top).toBe(true);
    });
  }
});

async function pagesOf(flags, input) {
  const { stdout } = spawnSync(process.execPath, [cliPath, "print", "--out", "-", ...flags.split(" ")], {
    input,
  });
  return (await PDFDocument.load(stdout)).getPages().map((page) => Math.round(page.getHeight()));
}

test("the command prints sheets and then their key, on either paper", async () => {
  expect(await pagesOf("--level easy --mazes 7 --per-sheet 6 --paper letter")).toEqual([792, 792, 792, 792]);
  expect(await pagesOf("- --no-key", "S.#\n..E")).toEqual([842]);
});

test.each([
  [["-"], "head tail", "only mazes are printed, and this is a ladder"],
  [["-"], `S${".".repeat(600)}E`, "a maze of 602×1 is too fine to print"],
  [["-"], "#.####\n#>.<.#\n#.v..#\n####.#", "hazards move"],
  [["--per-sheet", "7"], "", "from 1 to 6"],
  [["-", "--level", "hard"], "S.E", "take no input"],
])("print %j is refused", (args, input, reason) => {
  expect(mazelab(["print", "--out", "-", ...args], input)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(reason),
  });
});

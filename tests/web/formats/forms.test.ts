import { describe, expect, test } from "vitest";
import reports from "../../fixtures/reports.json";
import { dataPath, hasData } from "../support/data.ts";
import { engine, solve } from "../support/engine.ts";
import {
  clean,
  forms,
  habits,
  hill,
  ladder,
  lock,
  movingAi,
  roomForms,
  rooms,
  roomsCost,
  wallLists,
} from "./forms.js";
import { load, read } from "./support.ts";
import { readFileSync } from "node:fs";

test.each(Object.entries(forms))("%s is the clean maze, and the reading says how", (_name, text) => {
  const { text: written, assumed, alternatives } = read(text);
  expect(written).toBe(clean);
  const hasOwnSymbols = /#.?.?.?S/.test(text) && /\..?.?.?E/.test(text);
  if (!hasOwnSymbols) expect(assumed).not.toEqual([]);
  for (const { options } of alternatives) {
    expect(engine.open(text, options).text(), JSON.stringify(options)).toBeTypeOf("string");
  }
});

test.each(Object.entries(roomForms))("thin walls with %s cost by the room", (_name, text) => {
  expect(read(text)).toMatchObject({ text: rooms, cost: roomsCost, format: "thin-walls" });
});

test.each(Object.entries(wallLists))("a wall list from %s has the same rooms", (format, text) => {
  const { board, ...reading } = read(text);
  expect(board.sides).toEqual(read(rooms).board.sides);
  expect(reading).toMatchObject({ format, cost: format === "mms" ? 2 : roomsCost });
});

describe.each(Object.entries(habits))("%s changes nothing", (_name, change) => {
  const others = {
    clean,
    rooms,
    movingAi,
    hill,
    lock,
    ladder,
    rat: "S.C\n#.E",
    words: "head tail",
    bareLock: '["0010"]\n"0110"',
  };
  test("in any form of any kind", () => {
    for (const [name, text] of Object.entries({ ...forms, ...roomForms, ...wallLists, ...others })) {
      if (name === "Python's long string") continue;
      let written;
      try {
        written = read(change(text)).text;
      } catch (error) {
        written = error.message;
      }
      expect.soft(written, name).toBe(read(text).text);
    }
  });
});

test("Mazelab's own text needs no assumption", () => {
  for (const text of [clean, hill, lock, "S99E\n....", "S1\n2E", "S.C\n#.E", "..\n.."])
    expect(read(text).said).toBe(text === "S1\n2E" ? "1 is floor" : "");
});

test.each(reports)("$id: $fault", ({ input, kind, options, expect: expected }) => {
  const puzzle = engine.open(input);
  expect(puzzle.kind).toBe(kind);
  for (const result of [
    puzzle.solve(options),
    puzzle.solve(options),
    solve(input, { ...options, algorithm: "idastar" }),
  ]) {
    for (const [name, value] of Object.entries(expected)) {
      expect(result[name]).toEqual(value === null ? null : expect.closeTo(value, 5));
    }
    if (result.found) expect(result.path).toHaveLength(result.steps + 1);
  }
  puzzle.dispose();
});

test.skipIf(!hasData).each([
  ["cs50-spaces.txt", 30],
  ["cs50-crlf.txt", 4],
  ["stars.txt", 28],
  ["letters-no-commas.csv", 23],
  ["micromouse-apec2019.txt", 105],
  ["thin-wall-ieee2016.map", 67],
  ["mms-example1.num", 84],
  ["one-is-wall.csv", 20],
  ["no-marks.csv", 340, { from: [0, 0], to: [30, 30] }],
  ["trailing-commas.csv", 7],
  ["pyamaze.csv", 8],
  ["normal.png", 308],
  ["braid200.png", 596],
  ["scaled-2px.png", 10031, { cellSize: 1 }],
  ["scaled-2px.png", 10031, { from: [2, 0], to: [1801, 1794] }],
  ["tiled-jungle.json", 38, { from: [0, 0], to: [19, 19] }],
  ["tiled-jungle.json", null, { from: [0, 0], to: [9, 9] }],
])("the real file %s costs %s", async (name, cost, options = {}) => {
  const opened = await load(readFileSync(dataPath("formats", name)), options);
  expect(opened.cost).toBe(cost);
  expect(opened.assumed).not.toEqual([]);
});

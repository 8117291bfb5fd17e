import { expect, test } from "vitest";
import { levelRecipe } from "../../web/engine/difficulty.ts";
import { engine } from "./support/engine.ts";

test.each([
  ["a corridor", "S...E", { choices: 0, misled: 0 }],
  ["a side passage that leads away", "S...E\n##.##", { choices: 1, misled: 0 }],
  ["a dead end that points at the goal", "S...#E\n.####.\n......", { choices: 1, misled: 3 }],
])("the difficulty of %s", (_name, text, figures) => {
  expect(engine.open(text).difficulty()).toEqual({ level: "easy", ...figures });
});

test("a puzzle with no way has no difficulty", () => {
  expect(() => engine.open("S#E").difficulty()).toThrow("no way");
});

test.each([
  ["easy", 0, 0],
  ["medium", 12, 30],
  ["hard", 22, 100],
])("at least one seed in ten makes a maze %s, upright or not", (level, choices, misled) => {
  for (const isUpright of [false, true]) {
    const found = Array.from({ length: 50 }, (_, seed) =>
      engine.generate(levelRecipe(level, seed, isUpright)).difficulty(),
    ).filter((difficulty) => difficulty.level === level);
    expect(found.length).toBeGreaterThanOrEqual(5);
    expect(found.filter((maze) => maze.choices < choices || maze.misled < misled)).toEqual([]);
  }
});

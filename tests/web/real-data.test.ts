import { describe, expect, test } from "vitest";
import { hasData, listData, readData } from "./support/data.ts";
import { engine, solve } from "./support/engine.ts";

describe.skipIf(!hasData)("real puzzles", () => {
  test("both parts of every hill, by each strategy", () => {
    const answers = Object.entries(JSON.parse(readData("hill", "answers.json")));
    expect(answers.length).toBeGreaterThan(0);
    for (const [name, { part1, part2 }] of answers) {
      const text = readData("hill", name);
      const result = solve(text);
      expect(result, name).toMatchObject({ cost: part1, part1, part2 });
      expect([result.part1Path.length, result.part2Path.length]).toEqual([part1 + 1, part2 + 1]);
      const work = ["each-start", "promising-starts", "reverse"].map((strategy) => solve(text, { strategy }));
      expect(work.map(({ cost }) => cost)).toEqual([part2, part2, part2]);
      expect(work[0].expanded).toBeGreaterThan(work[1].expanded);
      expect(work[1].expanded).toBeGreaterThan(work[2].expanded);
    }
  });

  test.each([undefined, "astar", "jps", "bidirectional"])("every scenario length with %s", (algorithm) => {
    let checked = 0;
    for (const name of listData("grid", ".map")) {
      const puzzle = engine.open(readData("grid", name));
      for (const row of readData("grid", `${name}.scen`).trim().split("\n").slice(1)) {
        const [x, y, toX, toY, length] = row.trim().split(/\s+/).slice(4).map(Number);
        const { cost } = puzzle.solve({ algorithm, moves: "8", from: [x, y], to: [toX, toY] });
        expect(Math.abs(cost - length), row).toBeLessThanOrEqual(0.01);
        checked++;
      }
      puzzle.dispose();
    }
    expect(checked).toBe(1560);
  });
});

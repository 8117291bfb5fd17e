import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { resultText, streakTo } from "../../web/app/daily/results.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { engine } from "./support/engine.ts";

const daily = (date) => new Performer(engine).perform("daily", { date });
const year = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
);

// The file is never recorded again: a day's puzzle is the same in every release.
test("a year's puzzles are solvable, differ, are not obvious, and never change", async () => {
  const lines = [];
  const texts = new Set();
  for (const date of year) {
    const { theme, board, options, best, obvious } = await daily(date);
    const puzzle = await engine.load(board);
    expect(puzzle.solve({ ...options, algorithm: "dijkstra" }).cost, date).toBeCloseTo(best, 6);
    expect(obvious, date).not.toBe(best);
    texts.add(puzzle.text());
    const digest = createHash("sha256")
      .update(puzzle.text() + JSON.stringify(options))
      .digest("hex")
      .slice(0, 12);
    lines.push(`${date} ${digest} ${best.toFixed(2)} ${theme}\n`);
    puzzle.dispose();
  }
  expect(texts.size).toBe(year.length);
  await expect(lines.join("")).toMatchFileSnapshot("./daily-2027.txt");
}, 120_000);

test.each(["tomorrow", "2027-13-01", "1969-12-31"])("%s has no puzzle", async (date) => {
  await expect(daily(date)).rejects.toMatchObject({ code: "bad-option" });
});

const best = { cost: 40, best: 40 };
const results = {
  "2028-02-26": best,
  "2028-02-28": best,
  "2028-02-29": best,
  "2028-03-01": { cost: 50, best: 40 },
};

test("a streak runs back over a month's end, to the first day missed", () => {
  expect(["2028-03-01", "2028-02-26", "2028-02-27"].map((date) => streakTo(date, results))).toEqual([
    3, 1, 0,
  ]);
});

test("a result tells how near the best it was, and not what the best is", () => {
  expect(resultText("2028-03-01", "Lock", results)).toBe(
    "Mazelab 2028-03-01: Lock\n🟩🟩🟩🟧🟧 10 over the best\nStreak: 3 days",
  );
  expect(resultText("2028-02-26", "Hill", results)).toContain("🟩🟩🟩🟩🟩 the best way");
});

import { afterAll, expect, test } from "vitest";
import { debugRun } from "../../web/engine/debug.ts";
import { corpus } from "../programs/corpus.ts";
import { puzzleFor } from "../programs/puzzles.ts";
import { engine } from "./support/engine.ts";
import { startPython } from "./support/python.ts";

const python = startPython();
afterAll(python.stop);

// Another first seed tries the corpus on puzzles that it has not met.
const firstSeed = Number(process.env.MAZELAB_SEED ?? 1);

async function debug(source, { problem, kind, part }, seed, record = true) {
  const input = puzzleFor({ problem, kind }, seed);
  const puzzle = engine.open(input, { problem, kind });
  const result = debugRun(puzzle, { source }, await python.run({ source, input, record, seconds: 0.5 }), {
    part,
  });
  puzzle.dispose();
  return result;
}

/** The result on the first puzzle where the bug changes the answer. */
async function debugWhereWrong(source, options) {
  for (let seed = firstSeed; seed <= firstSeed + 200; seed++)
    if (!(await debug(source, options, seed, false)).correct) return debug(source, options, seed);
  throw new Error("no puzzle shows this bug");
}

for (const { name, source, options, bugs } of corpus) {
  test(`${name} is recognised, and gets no fault`, async () => {
    for (const seed of [firstSeed, firstSeed + 1]) {
      const result = await debug(source, options, seed);
      expect(result).toMatchObject({ correct: true, fault: null, doubt: null });
      if (result.answer.expected !== null) expect(result.reading).not.toBe("");
    }
  });

  test.each(bugs)(`${name} with $name: $kind at line $line`, async ({ source: planted, kind, line }) => {
    const { fault, reading, remark, answer, error } = await debugWhereWrong(planted, options);
    expect(fault, JSON.stringify([fault?.reason, reading, remark, answer, error])).toMatchObject({
      kind,
      line,
    });
  });
}

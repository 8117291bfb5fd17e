import { afterAll, describe, expect, test } from "vitest";
import { runJavaScript } from "../../web/engine/script/program.ts";
import { engine, solve } from "./support/engine.ts";
import { ask, corpus, startPython, testPython, testRunner } from "./support/tester.ts";

const python = startPython();
afterAll(python.stop);

const printing = (answer) => async (input) => ({ output: String(answer(input)) });
function costOf(input, options = {}) {
  const { found, cost } = solve(input, options);
  return found ? cost : -1;
}
const casesOf = async (request, indexes) =>
  Promise.all(indexes.map((index) => ask("testCase", { rules: {}, seed: 1, index, ...request })));
const firstRound = Array.from({ length: 29 }, (_, index) => index);

describe("test puzzles", () => {
  const kinds = ["maze", "hill", "lock", "ladder", "graph", "tiles"].map((kind) => ({ kind }));
  const problems = engine.problems().map(({ id }) => ({ problem: id }));

  test.each([...kinds, ...problems])("for %o are many, open, and shrink to an end", async (subject) => {
    const cases = await casesOf({ subject }, subject.problem === "aoc-2024-18" ? [0, 1, 2] : firstRound);
    expect(new Set(cases.map(({ input }) => input)).size).toBeGreaterThan(cases.length / 2);
    for (const { puzzle } of cases) expect(() => solve(puzzle, subject)).not.toThrow();
    const met = new Set();
    for (let smaller = cases.at(-1); smaller;) {
      expect(met).not.toContain(smaller.puzzle);
      met.add(smaller.puzzle);
      smaller = await ask("smallerCase", { subject, rules: {}, puzzle: smaller.puzzle, edit: 0 });
    }
  });

  test("repeat with the seed", async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => casesOf({ subject: { kind: "maze" }, seed }, [20, 21, 22])),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("of a hill always have a way, and those of a maze do not", async () => {
    const ways = async (kind) =>
      (await casesOf({ subject: { kind } }, firstRound)).map(({ input }) => costOf(input, { kind }) >= 0);
    expect(await ways("hill")).not.toContain(false);
    expect(new Set(await ways("maze")).size).toBe(2);
  });

  test("of 2024/18 have the real size, with a way at first and none in the end", async () => {
    const problem = "aoc-2024-18";
    for (const { input } of await casesOf({ subject: { problem } }, [0, 20, 29])) {
      expect(input.split("\n").length).toBeGreaterThan(1025);
      expect(solve(input, { problem, part: 1 }).answer).toBeGreaterThanOrEqual(140);
      expect(solve(input, { problem, part: 2 }).answer).toMatch(/^\d+,\d+$/);
    }
  });

  test.each([
    ["#####\n#A  #\n# #B#\n#####\n", { kind: "maze" }, /^#+\n(#[# AB]+#\n)+#+\n$/],
    ["0,0,1\n1,0,0\n1,1,0\n", { kind: "maze", from: [0, 0], to: [2, 2] }, /^0([,\n][01])*[,\n]0\n$/],
    ['["0201"]\n"0202"\n', { kind: "lock" }, /^\["\d{4}".*\]\n"\d{4}"\n$/],
  ])("are written like %j", async (own, options, form) => {
    const inputs = [];
    await testRunner(
      printing((input) => (inputs.push(input), 99)),
      { ...options, own },
    );
    expect(inputs.length).toBeGreaterThan(1);
    for (const input of inputs) expect(input).toMatch(form);
  });

  test("are left out where the user's form cannot be written", async () => {
    const own = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n";
    const { runs, failure, notes } = await testRunner(printing(costOf), { kind: "maze", own });
    expect([runs, failure]).toEqual([1, undefined]);
    expect(notes.join()).toMatch(/only yours was tried/);
  });
});

describe("a program", () => {
  const kind = "hill";

  test("must keep to one part, which need not be named", async () => {
    const second = await testRunner(
      printing((input) => costOf(input, { kind, part: 2 })),
      { kind },
    );
    expect(second).toMatchObject({ failure: undefined, choice: { part: 2 } });
    const fickle = (input) => costOf(input, { kind, part: input.length % 5 === 0 ? 2 : 1 });
    const { failure } = await testRunner(printing(fickle), { kind });
    expect(failure.judgement).toMatchObject({ part: 1, given: fickle(failure.trial.input) });
  });

  test("may print nothing where there is no way", async () => {
    const silent = (input) => String(costOf(input, { kind: "maze" })).replace("-1", "");
    expect((await testRunner(printing(silent), { kind: "maze" })).failure).toBeUndefined();
  });

  test("that is slow on large puzzles passes with a remark, unless a limit is given", async () => {
    const slow = async (input) =>
      input.length > 5000
        ? { output: "", error: { cause: "time", message: "" } }
        : { output: String(costOf(input, { kind: "maze" })) };
    const result = await testRunner(slow, { kind: "maze" });
    expect(result.failure).toBeUndefined();
    expect(result.notes.join()).toMatch(/full size/);
    let now = 0;
    const timed = (input) => ((now += input.length), slow(input));
    const { failure } = await testRunner(timed, { kind: "maze", seconds: 1, clock: () => now });
    expect(failure.cause).toBe("time");
  });

  test.each(["aoc-2022-12/layers_of_sets.py", "leetcode-864/key_masks.py", "leetcode-1926/nearest_exit.py"])(
    "%s passes, and each of its bugs is shrunk",
    async (wanted) => {
      const { source, options, bugs } = corpus.find(({ name }) => name === wanted);
      expect((await testPython(python, source, options)).failure).toBeUndefined();
      for (const bug of bugs)
        expect((await testPython(python, bug.source, options)).failure.trial.size).toBeLessThanOrEqual(40);
    },
  );
});

describe("JavaScript", () => {
  const run = (source, input = "ab\ncd\n") => runJavaScript({ source, input, seconds: 0.5 });

  test.each([
    'console.log(require("fs").readFileSync(0, "utf8").trim().split("\\n").length)',
    'import {\nreadFileSync as read } from "node:fs";\nconsole.log(read("a.txt").toString().trim().split("\\n").length)',
    'import fs from "fs/promises"; console.log((await fs.readFile("x", "utf8")).trim().split("\\n").length)',
    'let n = 0; require("readline").createInterface({}).on("line", () => n++).on("close", () => console.log(n))',
    'let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => console.log(s.length / 3))',
    "console.log(2); process.exit(0); console.log(3)",
    'const count = (text) => text.split("\\n").length;\nfunction solve(input) { return count(input); }',
  ])("gets its puzzle: %s", async (source) => {
    const { output, error } = await run(source);
    expect([output.trim(), error]).toEqual(["2", undefined]);
  });

  test("is called as LeetCode calls it", async () => {
    const source = "var openLock = function (deadends, target) { return deadends.length + Number(target); };";
    for (const input of ['deadends = ["1","2"], target = "0010"\n', '["1","2"]\n"0010"\n'])
      expect((await run(source, input)).returned).toBe("12");
  });

  test.each([
    ["\nnull.x", { cause: "error", line: 2 }],
    ['async function main() {\n await 0;\n throw new Error("late"); }\nmain();', { message: "Error: late" }],
    ["while (true);", { cause: "time" }],
    ['require("child_process")', { message: "Error: there is no module named child_process here" }],
  ])("fails with a message: %s", async (source, error) => {
    expect((await run(source)).error).toMatchObject(error);
  });
});

import { spawnSync } from "node:child_process";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { beatsOf, queueAt } from "../../web/modes/aids/beats.ts";
import { listingOf, programOf } from "../../web/modes/aids/code/listing.ts";
import { methodOf } from "../../web/modes/aids/code/method.ts";
import { explainChoice, explainCost } from "../../web/modes/predict/explain.ts";
import { firstStepWithChoice } from "../../web/modes/predict/quiz.ts";
import { engine } from "./support/engine.ts";

const performer = new Performer(engine);
const run = (name, input) => performer.perform(name, input);
const boardOf = (text) => engine.open(text).board();
const nameOf = ({ name }) => name;

const roads = `S -> A 1\nS -> C 5\nA -> B 4\nA -> C 2\nB -> G 4\nC -> G 3
h(S) = 5\nh(A) = 4\nh(B) = 3\nh(C) = 3\nh(G) = 0\nstart = S\ngoal = G`;
const inconsistent =
  "S -> A 1\nS -> B 4\nA -> B 1\nB -> G 5\nh(S) = 0\nh(A) = 6\nh(B) = 0\nh(G) = 0\nstart = S\ngoal = G";
const open = "....\n.S..\n...E";
const terrain = engine.generate({ generator: "terrain", width: 9, height: 7, seed: 3 }).board();
const general = ["bfs", "dfs", "dijkstra", "astar", "weighted-astar", "greedy", "bidirectional", "idastar"];
const searches = [
  ...[terrain, boardOf(roads), boardOf("S.#.\n..#E")].flatMap((board) =>
    general.map((algorithm) => ({ board, options: { algorithm } })),
  ),
  ...["oldest", "newest"].map((tieBreak) => ({
    board: boardOf(open),
    options: { algorithm: "astar", tieBreak },
  })),
  ...["astar", "jps", "dijkstra"].map((algorithm) => ({
    board: boardOf("S..#....\n.#.#.##.\n.#......\n....#..E"),
    options: { algorithm, moves: "8" },
  })),
  ...["bfs", "dfs", "dijkstra"].map((algorithm) => ({
    board: boardOf("S -- b 1\nS -- A 1\nA -- G 1\nb -- G 1\nstart = S\ngoal = G"),
    options: { algorithm, tieBreak: "alphabetical" },
  })),
  { board: boardOf(inconsistent), options: { algorithm: "astar", reopen: true } },
  { board: boardOf("#########\n#b.A.@.a#\n#########"), options: { algorithm: "bfs" } },
  { board: boardOf('deadends = ["0010"], target = "0020"'), options: { algorithm: "astar" } },
  {
    board: boardOf('beginWord = "pin", endWord = "pot", wordList = ["pit","pot","pan"]'),
    options: { algorithm: "bfs" },
  },
];

async function trace(question) {
  const traced = await run("trace", question);
  const names = await run("names", { board: question.board, states: [...traced.trace.order] });
  return { ...traced, names, method: methodOf({ ...traced, ...question }) };
}

describe("the programs", () => {
  async function expectEngineOrder(language, runAll) {
    const cases = [];
    for (const question of searches) {
      const traced = await trace(question);
      cases.push({
        ...traced,
        program: programOf(traced.method, language, await run("searchedGraph", question)),
      });
    }
    const outputs = runAll(cases.map(({ program }) => program));
    cases.forEach(({ names, result, program }, index) => {
      const lines = outputs[index].trim().split("\n");
      const last = lines.pop();
      expect(
        lines.map((line, step) => line.slice(0, names[step]?.length)),
        program,
      ).toEqual(names);
      if (result.found) expect(Number(last.replace("cost ", "")), program).toBeCloseTo(result.cost, 6);
      else expect(last).toBe("no way");
    });
  }

  test("in JavaScript expand what the engine does", () =>
    expectEngineOrder("javascript", (programs) =>
      programs.map((program) => {
        const lines = [];
        runInNewContext(program, { console: { log: (line) => lines.push(line) } });
        return lines.join("\n");
      }),
    ));

  test("in Python expand what the engine does", () =>
    expectEngineOrder("python", (programs) => {
      const runner =
        "import json, sys\nfor code in json.load(sys.stdin):\n  exec(code, {})\n  print('=====')";
      const { stdout, stderr } = spawnSync("python3", ["-c", runner], {
        input: JSON.stringify(programs),
        encoding: "utf8",
      });
      expect(stderr).toBe("");
      return stdout.split("=====");
    }));
});

test("every replayed step takes what the trace does, and its lines lead from one queue to the next", async () => {
  for (const question of searches) {
    const { names, method } = await trace(question);
    const roles = ["pseudocode", "python", "javascript"].map((language) =>
      listingOf(method, language).map(({ role }) => role),
    );
    for (let step = 1; step <= Math.min(names.length, 12); step++) {
      const replay = await run("replayStep", { ...question, step });
      const beats = beatsOf(replay, method, nameOf);
      const states = ({ head }) => head.map(({ state }) => state);
      expect(replay.before.head[0].name).toBe(names[step - 1]);
      expect(states(queueAt(replay, beats[0], method)), JSON.stringify([question.options, step])).toEqual(
        states(replay.before).slice(1),
      );
      for (const listed of roles)
        expect(listed).toEqual(expect.arrayContaining(beats.map(({ role }) => role)));
    }
  }
});

test("a step is told line by line", async () => {
  const question = { board: boardOf(roads), options: { algorithm: "astar" } };
  const { method } = await trace(question);
  const beats = beatsOf(await run("replayStep", { ...question, step: 2 }), method, nameOf);
  expect(beats.map(({ sentence }) => sentence)).toEqual([
    "Take A from the queue, with f = 1 + 4 = 5.",
    "A is not a goal.",
    "Look at B: it is new.",
    "The g of B becomes 1 + 4 = 5.",
    "Queue B, with f = 5 + 3 = 8.",
    "Look at C: 3 is less than its g of 5.",
    "The g of C becomes 1 + 2 = 3.",
    "Queue C, with f = 3 + 3 = 6.",
  ]);
});

test("a breakpoint finds the step that reaches, improves or expands a place", async () => {
  const question = { board: boardOf(roads), options: { algorithm: "astar" } };
  const stepOf = async (place, event, step = 0) =>
    (await run("breakpoint", { ...question, place, event, step })).step ?? null;
  expect([
    await stepOf("C", "reached"),
    await stepOf("C", "improved"),
    await stepOf("C", "expanded"),
  ]).toEqual([1, 2, 3]);
  expect([await stepOf("B", "expanded"), await stepOf("C", "reached", 2)]).toEqual([null, null]);
  await expect(stepOf("Z", "reached")).rejects.toThrow(/Z/);
});

test.each([
  ["S.\n.E", 1],
  ["S...\n##.#\n##.E", 3],
  ["S..E", 1],
])("the questions on %j begin after step %i", (text, step) => {
  using puzzle = engine.open(text);
  expect(firstStepWithChoice(puzzle.trace({ algorithm: "bfs" }).trace)).toBe(step);
});

describe("a prediction", () => {
  async function mark(text, options, after, ...replies) {
    const question = { board: boardOf(text), options };
    const { method } = await trace(question);
    const [step] = await run("predictions", { ...question, after, count: 1, replies });
    return step.cost
      ? [step.cost.mark, explainCost(step, replies[1], nameOf)]
      : [step.choice.mark, explainChoice(step, replies[0], method, nameOf)];
  }
  const astar = { algorithm: "astar" };

  test("is explained from the queue", async () => {
    expect(await mark(roads, astar, 2, "C")).toEqual(["right", "Right: C is next."]);
    expect(await mark(roads, astar, 2, "B")).toEqual([
      "ranks-later",
      "No: B has f = 5 + 3 = 8, and C only f = 6. C is next.",
    ]);
    expect((await mark(roads, astar, 2, "S"))[0]).toBe("not-queued");
  });

  test("may be any fair tie, unless a rule is set", async () => {
    const marks = async (options) =>
      (await Promise.all(["(2, 1)", "(1, 2)", "(0, 1)"].map((reply) => mark(open, options, 1, reply))))
        .map(([one]) => one)
        .sort();
    expect(await marks(astar)).toEqual(["fair-tie", "ranks-later", "right"]);
    expect(await marks({ ...astar, tieBreak: "oldest" })).toEqual(["lost-tie", "ranks-later", "right"]);
  });

  test("of g is told from f and h", async () => {
    expect(await mark(roads, astar, 1, "A", "1")).toEqual([
      "right",
      "Right: A was reached from S, so g = 0 + 1 = 1.",
    ]);
    const marks = await Promise.all(["5", "4", "2", "0"].map((reply) => mark(roads, astar, 1, "A", reply)));
    expect(marks.map(([one]) => one)).toEqual(["gave-priority", "gave-estimate", "wrong-cost", "wrong-cost"]);
  });
});

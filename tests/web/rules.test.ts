import { describe, expect, test } from "vitest";
import { encodeLink, hazardAt, openLink } from "../../web/engine/index.ts";
import { moduleForJob, moduleForSource } from "../../web/engine/jobs/needs.ts";
import { engine, errorOf } from "./support/engine.ts";
import { ExplicitRules } from "./support/explicit-states.ts";

/** A small maze with about two of the rules, and often more. */
function randomCase(seed) {
  let state = Math.imul(seed, 2654435761) >>> 0;
  const below = (count) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % count;
  const pick = (...choices) => choices[below(choices.length)];
  const sometimes = () => below(5) === 0;
  const [width, height] = [3 + below(3), 3 + below(2)];
  const hasCosts = sometimes();
  const cells = Uint8Array.from({ length: width * height }, () =>
    below(5) === 0 ? 0 : hasCosts ? 1 + below(9) : 1,
  );
  const unused = [...cells.keys()];
  const freeCell = () => {
    const [cell] = unused.splice(below(unused.length), 1);
    cells[cell] ||= 1;
    return cell;
  };
  const pointOf = (cell) => [cell % width, Math.floor(cell / width)];
  const board = {
    kind: "maze",
    width,
    height,
    cells,
    start: pointOf(freeCell()),
    goals: [pointOf(freeCell())],
  };
  const put = (layer, value) => ((board[layer] ??= new Uint8Array(cells.length))[freeCell()] = value);
  const options = {};
  if (sometimes()) for (const item of pick("aA", "abAB", "abB", "aAC")) put("items", item.charCodeAt(0));
  if (board.items && below(2) === 0) board.goals = [];
  if (sometimes())
    options.stops = [below(cells.length), below(cells.length), below(cells.length)].map(
      (cell) => ((cells[cell] ||= 1), pointOf(cell)),
    );
  if (!options.stops && sometimes()) put("items", "*".charCodeAt(0));
  if (sometimes())
    for (let count = 1 + below(2); count > 0; count--) put("hazards", pick(1, 2, 4, 8, 5, 10, 3));
  if (sometimes()) board.costs = [...cells].map((cell) => cell && pick(0, 0.25, 2.5, 12, 1 / 3, 100));
  if (below(3) === 0) options.moves = pick("8", "8-cut", "8-any");
  if (options.moves && below(2) === 0) options.diagonalCost = pick(0.5, 1, 1.4, 3);
  if (sometimes())
    Object.assign(options, { turnCost: pick(0.5, 1, 1000), facing: pick(undefined, "east", "north") });
  if (sometimes()) options.minRun = 1 + below(2);
  if (sometimes()) options.maxRun = (options.minRun ?? 1) + below(2);
  if (sometimes()) options.breaks = below(3);
  if (sometimes()) options.roundTrip = true;
  if (sometimes() && !options.roundTrip && !board.items && !options.stops) options.legs = 3;
  return { board, options };
}

describe("combined rules", () => {
  const cases = Array.from({ length: 400 }, (_, seed) => randomCase(seed + 1));

  test("cost what a plain search over explicit states finds, by a legal path", () => {
    let solvable = 0;
    for (const { board, options } of cases) {
      const rules = new ExplicitRules(board, options);
      const expected = rules.leastCost();
      using puzzle = engine.open(board);
      const methods = [
        {},
        { algorithm: "dijkstra" },
        ...["octile", "euclidean", "chebyshev"].map((heuristic) => ({ heuristic })),
      ];
      for (const method of methods) {
        const { cost, path, exact } = puzzle.solve({ ...options, ...method });
        const about = `${puzzle.text()}${JSON.stringify({ ...options, ...method })}`;
        expect(exact && cost === null, about).toBe(expected === null);
        if (expected === null) continue;
        expect(cost, about).toBeCloseTo(expected, 4);
        expect(rules.costOf(path), about).toBeCloseTo(expected, 4);
      }
      if (expected !== null) solvable++;
    }
    expect(solvable / cases.length).toBeGreaterThan(0.6);
  });

  test("are kept by the inexact algorithms, by Play and by Check", () => {
    for (const { board, options } of cases.slice(0, 150)) {
      using puzzle = engine.open(board);
      const best = puzzle.solve(options);
      if (!best.found || best.steps === 0) continue;
      for (const algorithm of ["bfs", "dfs", "greedy"]) {
        const { cost, path } = puzzle.solve({ ...options, algorithm });
        expect(new ExplicitRules(board, options).costOf(path)).toBeCloseTo(cost, 3);
      }
      expect(puzzle.referee(best.path, options)).toMatchObject({ finished: true, best: best.cost });
      expect(puzzle.check(best.path, options).correct).toBe(true);
      expect(puzzle.check(Math.floor(best.cost) + 2, options).correct).toBe(false);
    }
  });

  test("survive their own text", () => {
    for (const { board } of cases) {
      using puzzle = engine.open(board);
      using again = engine.open(puzzle.text());
      const rounded = ({ costs, ...rest }) => ({
        ...rest,
        costs: costs?.map((cost) => cost.toPrecision(14)),
      });
      expect(rounded(again.board()), puzzle.text()).toEqual(rounded(puzzle.board()));
    }
  });

  test("8-any is jumped through as it is searched", () => {
    for (let seed = 1; seed <= 60; seed++) {
      using puzzle = engine.generate({ generator: "scatter", width: 24, height: 17, seed });
      const costBy = (algorithm) => puzzle.solve({ moves: "8-any", algorithm }).cost;
      expect(costBy("jps")).toBe(costBy("dijkstra"));
    }
    expect(engine.open("S#\n#E").solve({ moves: "8-any" }).cost).toBe(Math.SQRT2);
  });
});

test.each([
  ["S..E", { diagonalCost: 1 }, /needs diagonal steps/],
  ["S..E", { minRun: 3, maxRun: 2 }, /more than maxRun/],
  ["S..E", { turnCost: 1, algorithm: "jps" }, /knows nothing of turnCost/],
  ["S..E", { maxRun: 2, algorithm: "bidirectional" }, /both ends/],
  ["S#.E", { stops: [[1, 0]] }, /the stop \(1, 0\) is in a wall/],
  ["S..E", { stops: [[1, 0]], legs: 2 }, /do not combine with stops/],
  ["+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+", { breaks: 1 }, /thin walls/],
  ["Sabc\nEzyx", { turnCost: 1 }, /a rule of mazes/],
  ['target = "0202"', { maxRun: 1 }, /a rule of mazes/],
  [`@${"*".repeat(33)}#`, {}, /33 stops, and the limit is 32/],
])("%j refuses %j", (text, options, reason) => {
  expect(errorOf(() => engine.open(text).solve(options)).message).toMatch(reason);
});

test.each([
  ["S....E", { maxRun: 3 }, [0, 1, 2, 3, 4], "three in a line already"],
  ["S....E", { maxRun: 3 }, [0, 1, 0], "there is no turning back"],
  ["S##..E", { breaks: 1 }, [0, 1, 2], "it walks into a wall, with no break left"],
  ["@A.a!", {}, [0, 1], "the door A needs the key a"],
  ["S...E\nhazard west at (2, 0)", {}, [0, 1], "a hazard comes to that cell"],
])("Play on %j with %j gives its reason", (text, options, xs, reason) => {
  const walk = xs.map((x) => [x, 0]);
  expect(engine.open(text).referee(walk, options).fault).toEqual({ step: xs.length - 1, reason });
});

describe("entry costs", () => {
  const ends = { from: [0, 0], to: [2, 0] };

  test.each([
    ["[[1,12,1],[1,15,1],[2,30,1]]", {}, 13],
    ["1;0,5;2,25\n1;1;1", {}, 2.75],
    ["1.0e+00 2.5e-01 1.0e+03\ninf 1 1", {}, 1000.25],
    ["[[1,0,1],[20,30,40]]", { numbers: "costs" }, 91],
  ])("%j with %j costs %j", (text, options, cost) => {
    expect(engine.open(text, options).solve(ends).cost).toBe(cost);
  });

  test("a table may have any count of different costs", () => {
    const row = Array.from({ length: 400 }, (_, x) => x + 1.5);
    const { cost } = engine.open(JSON.stringify([row, row])).solve({ from: [0, 0], to: [399, 0] });
    expect(cost).toBe(row.slice(1).reduce((sum, entry) => sum + entry));
  });

  test("a cost past the limit is refused at its place", () => {
    expect(errorOf(() => engine.open("1,2,3\n4,5000000,6"))).toMatchObject({ line: 2, column: 3 });
  });
});

test("a trace and a path give each state's facets", () => {
  const { trace, facets } = engine.open("S..\n##E").trace({ maxRun: 2, facing: "north" });
  expect([[...facets.heading], [...facets.run]]).toEqual([
    [0, 1, 1, 2],
    [0, 1, 2, 1],
  ]);
  expect(Object.keys(trace.byState.facets)).toEqual(["heading", "run"]);
  expect(trace.byState.facets.run).toHaveLength(trace.byState.places.length);
});

test("hazards wrap round in their lanes", () => {
  const { period, hazards } = engine.open("S...E\nhazard west at (2, 0)").hazards();
  expect(period).toBe(3);
  expect([0, 1, 2, 3].map((time) => hazardAt(hazards[0], time))).toEqual([2, 1, 3, 2]);
});

test("a link keeps the layers and the rules, and sends them to the whole module", async () => {
  const board = engine.open("@.*#\n....\nhazard east at (0, 1)\ncosts:\n1 2.5 1 0\n1 1 1 12").board();
  const options = { stops: [[1, 1]], turnCost: 0.5, facing: "south" };
  const linked = await openLink(engine, await encodeLink({ board, options }));
  expect([linked.puzzle.board(), linked.options]).toEqual([board, options]);
  expect([moduleForSource(board), moduleForJob("solve", { options })]).toEqual(["whole", "whole"]);
  expect(moduleForJob("solve", { options: { moves: "8-any" } })).toBe("core");
});

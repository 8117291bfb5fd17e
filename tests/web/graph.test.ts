import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeLink, encodeLink, events } from "../../web/engine/index.ts";
import { check } from "./support/check.ts";
import { hasData, readData } from "./support/data.ts";
import { engine, errorOf, solve } from "./support/engine.ts";
import { arcsOf, costsOfAllPaths, graphs, inTenths } from "./support/graphs.ts";

function forEachGraph(verify) {
  const property = fc.property(graphs, (board) => {
    using puzzle = engine.open(board);
    verify(puzzle, board, costsOfAllPaths(board, board.nodes.indexOf(board.start)));
  });
  fc.assert(property, { seed: 20, numRuns: 250 });
}

function orderOf(source, options) {
  using puzzle = engine.open(source);
  return puzzle.names(puzzle.trace(options).trace.order).join(" ");
}

describe("against every simple path", () => {
  const methods = [
    {},
    { algorithm: "astar", reopen: true },
    ...["bfs", "dfs", "dijkstra", "astar", "greedy", "weighted-astar", "idastar"].flatMap((algorithm) => [
      { algorithm },
      { algorithm, tieBreak: "alphabetical" },
    ]),
    { algorithm: "bidirectional" },
  ];

  test("each method finds a true path, and the best where it says so", () => {
    forEachGraph((puzzle, board, costs) => {
      expect(puzzle.solve().exact).toBe(true);
      for (const method of methods) {
        const { found, cost, exact, states } = puzzle.solve(method);
        expect(found).toBe(costs.length > 0);
        if (!found) continue;
        const stepCosts = Array.from(states.slice(1), (to, at) =>
          Math.min(
            ...arcsOf(board).flatMap((arc) => (arc.from === states[at] && arc.to === to ? [arc.cost] : [])),
          ),
        );
        expect(cost).toBe(stepCosts.reduce((sum, step) => sum + step, 0) / 10);
        if (exact) expect(cost).toBe(Math.min(...costs) / 10);
      }
    });
  });

  test("shortest paths are counted, through cycles that cost nothing too", () => {
    forEachGraph((puzzle, _, costs) => {
      expect(puzzle.shortestPaths().count).toBe(costs.filter((cost) => cost === Math.min(...costs)).length);
    });
  });

  test("estimates() names exactly the faults of h, and A* with reopening needs only admissibility", () => {
    forEachGraph((puzzle, board) => {
      const h = board.h.map(inTenths);
      const tooHigh = board.nodes.filter((_, node) => h[node] > Math.min(...costsOfAllPaths(board, node)));
      const tooSteep = arcsOf(board).filter(({ from, to, cost }) => h[from] > cost + h[to]);
      const { admissible, consistent, faults } = puzzle.estimates();
      expect(faults.map((fault) => fault.node ?? `${fault.edge} ${fault.from}`).sort()).toEqual(
        [...tooHigh, ...tooSteep.map(({ edge, from }) => `${edge} ${board.nodes[from]}`)].sort(),
      );
      expect([admissible, consistent]).toEqual([tooHigh.length === 0, faults.length === 0]);
      expect(puzzle.solve({ algorithm: "astar" }).exact).toBe(consistent);
      expect(puzzle.solve({ algorithm: "astar", reopen: true }).exact).toBe(admissible);
    });
  });

  test("its text reads back, and Check takes its own answers", () => {
    forEachGraph((puzzle, board) => {
      using again = engine.open(puzzle.text());
      expect(again.board()).toEqual(board);
      const { found, cost, path } = puzzle.solve();
      expect(puzzle.check(found ? cost : -1).verdict).toBe("right");
      if (path.length > 1) expect(puzzle.check(path.join(" -> ")).verdict).toBe("right");
    });
  });
});

describe.skipIf(!hasData)("Romania", () => {
  test.each([
    ["astar", 418, "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest"],
    ["greedy", 450, "Arad Sibiu Fagaras Bucharest"],
    [
      "dijkstra",
      418,
      "Arad Zerind Timisoara Sibiu Oradea Rimnicu Lugoj Fagaras Mehadia Pitesti Craiova Drobeta Bucharest",
    ],
  ])("%s costs %d in the textbook's order", (algorithm, cost, order) => {
    const romania = readData("problems", "romania.txt");
    expect(solve(romania, { algorithm }).cost).toBe(cost);
    expect(orderOf(romania, { algorithm })).toBe(order);
  });
});

describe("the order of a search", () => {
  const fan = "S -> n10 1\nS -> b 1\nS -> C 1\nS -> n2 1\nnodes(Z)\nstart = S\ngoal = Z";
  test.each(["bfs", "dfs", "dijkstra", "astar"])(
    "%s takes edges as written, or alphabetically",
    (algorithm) => {
      expect(orderOf(fan, { algorithm })).toBe("S n10 b C n2");
      expect(orderOf(fan, { algorithm, tieBreak: "alphabetical" })).toBe("S b C n2 n10");
    },
  );

  test("only a graph has alphabetical ties and an h of its own", () => {
    expect(errorOf(() => solve("S.E", { tieBreak: "alphabetical" })).code).toBe("not-applicable");
    expect(errorOf(() => solve("S.E", { heuristic: "given" })).code).toBe("not-applicable");
    expect(errorOf(() => solve(fan, { heuristic: "manhattan" })).code).toBe("not-applicable");
  });

  test("an inconsistent h misleads A* until it reopens", () => {
    using puzzle = engine.open("S -> A 1\nS -> B 4\nA -> B 1\nB -> G 4\nh(A) = 5\nstart = S\ngoal = G");
    expect(puzzle.solve({ algorithm: "astar" })).toMatchObject({ cost: 8, caveat: /not consistent/ });
    const { cost, trace } = puzzle.trace({ algorithm: "astar", reopen: true });
    expect([cost, puzzle.names(trace.order).join("")]).toEqual([6, "SBABG"]);
    expect([...trace.log.events].filter((event) => event === events.reopen)).toHaveLength(1);
  });
});

describe("Check", () => {
  const roads = `Arad -- Rimnicu Vilcea 2\nRimnicu Vilcea -- St. Louis 2.5\nArad -- St. Louis 9\nSt. Louis -> 東京 1
    start = Arad\ngoal = 東京`;

  test.each([
    ["Arad, Rimnicu Vilcea, St. Louis, 東京", "right"],
    ["Path: ['Arad', 'Rimnicu Vilcea', 'St. Louis', '東京']\nCost: 5.5", "right"],
    ["Arad\nRimnicu Vilcea\nSt. Louis\n東京", "right"],
    [["Arad", "St. Louis", "東京"], "longer"],
    ["Arad -> Rimnicu Vilcea -> 東京", "illegal"],
    ["5.5", "right"],
  ])("%j is %s", (answer, verdict) => expect(check(roads, answer).verdict).toBe(verdict));

  test.each([
    ["[0, 1, 2]", "right"],
    ["0 -> 2", "longer"],
    ["2", "right"],
  ])("among numbered nodes, %s is %s", (answer, verdict) => {
    expect(check("0 -- 1 1\n1 -- 2 1\n0 -- 2 5\nstart = 0\ngoal = 2", answer).verdict).toBe(verdict);
  });

  test.each([
    ["goal-when-queued", "S -- G 50\nS -- A 10\nA -- G 10", 50],
    ["marked-when-queued", "S -- B 50\nS -- A 10\nA -- B 10\nB -- G 10", 60],
    ["fewest-edges", "S -- G 50\nS -- A 10\nA -- G 10", 50],
    ["edges-counted", "S -- A 10\nA -- G 10", 2],
    ["inadmissible", "S -- G 50\nS -- A 10\nA -- G 10\nh(A) = 90", 50],
    ["not-reopened", "S -> A 1\nS -> B 4\nA -> B 1\nB -> G 4\nh(A) = 5", 8],
    ["one-way-only", "S -- A 1\nG -- A 1\nS -- G 5", 5],
    ["direction-ignored", "G -> S 1\nS -> G 5", 1],
    ["parallel-overwritten", "S -- G 1\nS -- G 5", 5],
    ["zero-as-missing", "S -- A 0\nA -- G 1\nS -- G 5", 5],
    ["decimals-dropped", "S -- A 1.5\nA -- G 2.75", 3],
  ])("names the mistake %s, with a small test for it", (id, edges, answer) => {
    const { causes, possibleCauses } = check(`${edges}\nstart = S\ngoal = G`, answer);
    expect([...causes, ...possibleCauses].find((cause) => cause.id === id)?.test).toBeDefined();
  });
});

test("a map of roads is joined up, has a consistent h, and keeps its positions in a link", async () => {
  for (const seed of [1, 2, 3]) {
    using puzzle = engine.generate({ generator: "roads", width: 6, height: 4, seed });
    expect(puzzle.distances().every(Number.isFinite)).toBe(true);
    expect(puzzle.estimates().consistent).toBe(true);
    const board = puzzle.board();
    expect(board.positions).toHaveLength(48);
    expect((await decodeLink(await encodeLink({ board }))).board).toEqual(board);
    using again = engine.open(puzzle.text());
    expect(again.board()).toEqual(board);
  }
});

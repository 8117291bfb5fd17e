import { readFileSync } from "node:fs";
import { combinations, hills, ladders, largeLocks, locks, mazes, ratMazes, withPuzzle } from "./puzzles.js";

const moves = [4, 8, "8-cut"];
const tieBreak = [undefined, "nearest-goal", "oldest", "newest"];
const gridHeuristics = [undefined, "manhattan", "octile", "euclidean", "chebyshev", "none"];

function methods(algorithm, heuristic) {
  const guided = ["astar", "weighted-astar", "greedy", "jps"].includes(algorithm);
  if (algorithm === "idastar") return combinations({ algorithm: [algorithm], heuristic, budget: [1500] });
  if (!guided) return combinations({ algorithm: [algorithm], tieBreak });
  return [
    ...combinations({ algorithm: [algorithm], heuristic, tieBreak }),
    ...combinations({ algorithm: [algorithm], weight: [0.5, 1.5, 4] }),
  ];
}

const kinds = {
  maze: { puzzles: mazes, rules: combinations({ moves }), heuristics: gridHeuristics },
  hill: {
    puzzles: hills,
    rules: [
      {},
      ...combinations({ part: [2], strategy: [undefined, "reverse", "each-start", "promising-starts"] }),
    ],
    heuristics: [undefined, "euclidean", "none"],
  },
  lock: { puzzles: locks, rules: [{}], heuristics: [undefined, "none"] },
  ladder: { puzzles: ladders, rules: [{}], heuristics: [undefined, "none"] },
};

/** The cases by name. Each yields pairs of a label and what the library gave. */
export function libraryCases(library, engine) {
  function* each(puzzles, optionSets, ask) {
    for (const [name, source] of Object.entries(puzzles))
      for (const options of optionSets)
        yield [
          `${name} ${JSON.stringify(options)}`,
          withPuzzle(engine, source, (puzzle) => ask(puzzle, options)),
        ];
  }
  const solve = (puzzle, options) => puzzle.solve(options);
  const cases = {};

  for (const [kind, { puzzles, rules, heuristics }] of Object.entries(kinds)) {
    const under = (optionSets) =>
      rules.flatMap((rule) => optionSets.map((options) => ({ ...rule, ...options })));
    const named = under(
      library.algorithms.slice(0, 9).flatMap((algorithm) => methods(algorithm, heuristics)),
    );
    Object.assign(cases, {
      [`${kind}: boards`]: () =>
        each(puzzles, [{}], (puzzle) => ({ board: puzzle.board(), text: puzzle.text() })),
      [`${kind}: named algorithms`]: () => each(puzzles, named, solve),
      [`${kind}: traces`]: () => each(puzzles, named, (puzzle, options) => puzzle.trace(options)),
      [`${kind}: no algorithm named`]: () =>
        each(puzzles, rules, (puzzle, options) => ({
          solved: puzzle.solve(options),
          traced: puzzle.trace(options),
        })),
      [`${kind}: queues`]: () =>
        each(
          puzzles,
          under(
            combinations({
              algorithm: ["bfs", "dfs", "dijkstra", "astar", "bidirectional"],
              step: [0, 3, 11],
            }),
          ),
          (puzzle, options) => ({ queue: puzzle.queue({ ...options, count: 6 }) }),
        ),
      [`${kind}: surveys`]: () => each(puzzles, rules, survey),
      [`${kind}: refereeing`]: () => each(puzzles, rules.slice(0, 3), referee),
    });
  }

  return {
    ...cases,
    exports: () => [
      ["types", Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value]))],
    ],
    "other ends": function* () {
      const algorithm = ["bfs", "astar", "bidirectional"];
      const points = combinations({
        algorithm,
        from: [undefined, [2, 0]],
        to: [undefined, [0, 2], [2, 0], [99, 0]],
      });
      const codes = combinations({ algorithm, from: [undefined, "666"], to: ["001", "100", "9"] });
      const guests = combinations({ algorithm, from: ["lit", "dog", "hix"], to: [undefined, "lot", "cob"] });
      const trace = (puzzle, options) => puzzle.trace(options);
      yield* each({ plain: mazes.plain, costs: mazes.costs, hill: hills.spiral }, points, trace);
      yield* each({ lock: locks["three wheels"] }, codes, trace);
      yield* each({ ladder: ladders.listed }, guests, (puzzle, options) => {
        const { found, cost, path, expanded, leetcode, ladders: count } = puzzle.solve(options);
        return { found, cost, path, expanded, leetcode, ladders: count };
      });
    },
    "large locks": () =>
      each(largeLocks, combinations({ algorithm: [undefined, "astar", "bidirectional"] }), solve),
    "prepared queries and batches": () => each(mazes, combinations({ moves }), manyQueries),
    edits: () =>
      each({ plain: mazes.plain, hill: hills.spiral }, [{ algorithm: "dijkstra" }], (puzzle, options) => {
        puzzle.edit([
          [1, 0, 0],
          [3, 0, 2],
        ]);
        return { text: puzzle.text(), ...puzzle.solve(options) };
      }),
    "generated puzzles": function* () {
      const generator = library.generators.slice(0, 11).map(({ name }) => name);
      for (const size of [
        { width: 8, height: 7 },
        { width: 37, height: 22 },
      ])
        for (const recipe of combinations({
          generator,
          seed: [undefined, 0, 4294967295],
          braid: [undefined, 0.4],
        }))
          yield [
            JSON.stringify({ ...size, ...recipe }),
            withPuzzle(engine, { ...size, ...recipe }, (puzzle) => puzzle.board()),
          ];
    },
    "rat: the forager's runs": () =>
      each(
        ratMazes,
        [
          {},
          { rules: { limit: 150 } },
          { rules: { moveCost: 40, smellRange: 9, limit: "none" } },
          ...["weigh-options", "use-smell", "try-shortcuts", "bound-the-map", "learn-walls"].map((name) => ({
            switches: { [name]: false },
          })),
        ],
        (puzzle, options) => library.recordRun(puzzle, { bot: "forager", ...options }),
      ),
    "rat: best runs and replays": () =>
      each(ratMazes, [{}, { rules: { limit: 120 } }], (puzzle, options) => ({
        best: library.bestRun(puzzle, options),
        replay: library.replayRun(puzzle, "NESWgedsSSEEx", options),
      })),
    links: async function* () {
      const released = JSON.parse(readFileSync(new URL("../fixtures/links.json", import.meta.url), "utf8"));
      const byHand = ["#text=S.%23%0A..E&moves=8&algorithm=astar&title=By%20hand"];
      for (const link of [...released.map((entry) => entry.link), ...byHand])
        yield [link, await library.decodeLink(link)];
    },
  };
}

function survey(puzzle, options) {
  const { states } = puzzle.solve({ ...options, algorithm: "dijkstra" });
  return {
    distances: puzzle.distances(options),
    shortestPaths: puzzle.shortestPaths(options),
    nearestMiss: puzzle.nearestMiss(options),
    neighbours: Array.from(states, (state) => [...puzzle.neighbours(state, options)]),
    names: puzzle.names(states),
  };
}

function referee(puzzle, { moves: rule, part }) {
  const options = { moves: rule, part };
  const [best, roundabout] = ["dijkstra", "dfs"].map(
    (algorithm) => puzzle.solve({ ...options, algorithm }).path,
  );
  const walks = [
    [],
    best.slice(0, 3),
    best,
    roundabout.slice(0, 200),
    best.filter((_, index) => index !== 2),
  ];
  return { walks: walks.map((walk) => puzzle.referee(walk, { ...options, hint: true })) };
}

/** Which of the best paths an index finds, and with how much work, is not promised. */
function manyQueries(puzzle, options) {
  const { width, cells } = puzzle.board();
  const floor = [...cells.keys()].filter((state) => cells[state] > 0);
  const places = Array.from({ length: 24 }, (_, index) => floor[(index * 7919) % floor.length]).map(
    (state) => [state % width, Math.floor(state / width)],
  );
  const unprepared = puzzle.solveMany(places.flat(), { ...options, paths: false }).costs;
  puzzle.prepare(options);
  return {
    unprepared,
    batch: puzzle.solveMany(places.flat(), options).costs,
    single: places.slice(1).map((to, index) => {
      const { found, cost, exact, path } = puzzle.solve({ ...options, from: places[index], to });
      return {
        found,
        cost,
        exact,
        ends: [path[0], path.at(-1)],
        isLegal: !puzzle.referee(path, { ...options, from: places[index], to }).fault,
      };
    }),
  };
}

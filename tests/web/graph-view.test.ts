import { expect, test } from "vitest";
import { plainSetting } from "../../web/engine/scene.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { never } from "../../web/engine/trace.ts";
import { figureOf } from "../../web/export/figure.ts";
import { joined, pinned, renamed, withNode, withoutNode } from "../../web/kinds/graph/edits.ts";
import { examples } from "../../web/kinds/graph/examples.ts";
import { collisionsIn } from "../../web/kinds/graph/geometry.ts";
import { layoutOf } from "../../web/kinds/graph/layout.ts";
import { engine } from "./support/engine.ts";

const run = (name, input) => new Performer(engine).perform(name, input);
const [romania, tooHigh, mustReopen] = examples.slice(0, 3).map(({ source }) => engine.open(source));

test("the gallery's graphs show what they say", () => {
  const astar = { algorithm: "astar" };
  expect([romania.solve(astar).cost, romania.solve({ algorithm: "greedy" }).cost]).toEqual([418, 450]);
  expect([tooHigh.solve(astar).cost, tooHigh.solve().cost, tooHigh.estimates().admissible]).toEqual([
    7,
    5,
    false,
  ]);
  expect([mustReopen.solve(astar).cost, mustReopen.solve({ ...astar, reopen: true }).cost]).toEqual([8, 6]);
  expect(mustReopen.estimates()).toMatchObject({ admissible: true, consistent: false });
});

test("no label sits on another in a graph of slide size, with positions or without", () => {
  const complete = [..."ABCDEF"].flatMap((one, at, all) =>
    all.slice(0, at).map((other) => `${one} -- ${other} 1${at}.5`),
  );
  const fanned = "A -> B 1\nB -> A 20\nA -> B 300\nB -> B 4";
  const roads = [1, 2, 3].map((seed) =>
    engine.generate({ generator: "roads", width: 5, height: 4, seed }).board(),
  );
  const boards = [
    romania.board(),
    ...roads,
    ...[complete.join("\n"), fanned].map((text) => engine.open(text).board()),
  ];
  for (const board of boards) {
    expect(collisionsIn(layoutOf(board))).toBe(0);
    expect(collisionsIn(layoutOf({ ...board, positions: [] }))).toBe(0);
  }
});

test("edits give a graph that the engine takes, and leave the other nodes where they were", () => {
  const bare = engine.open("S -- A 2\nA -- G 3\nstart = S\ngoal = G").board();
  const before = layoutOf(bare).nodes;
  const grown = joined(joined(withNode(pinned(bare, before), [before[1].x, before[1].y + 3]), 0, 3), 3, 2);
  const edited = withoutNode(renamed(grown, 2, "The end"), 1);
  expect(engine.open(edited).solve()).toMatchObject({ cost: 2, path: ["S", "B", "The end"] });
  expect(layoutOf(edited).nodes[1].x).toBeCloseTo(before[2].x, 0);
});

test("an export draws the graph, and its names stay text", async () => {
  const board = renamed(tooHigh.board(), 1, "<b>&");
  const svg = await figureOf({ ...plainSetting, board }, run);
  expect(svg).toContain(">&lt;b&gt;&amp;</text>");
  expect(svg).toContain("h is too high");
  expect(await figureOf({ ...plainSetting, board }, run, { unsolved: true })).not.toMatch(/>g \d/);
});

test("the search tree has a node for each way tried, and strikes out the duplicates", async () => {
  const { nodes, isCut } = await run("searchTree", {
    board: romania.board(),
    options: { algorithm: "astar" },
  });
  const named = (name) => nodes.filter((node) => node.name === name);
  expect(isCut).toBe(false);
  expect(named("Arad")).toMatchObject([
    { parent: never, expandedAt: 1 },
    { g: 280, h: 366, bornAt: 2, duplicateFrom: 2 },
  ]);
  expect(named("Bucharest")).toMatchObject([
    { g: 450, bornAt: 4, duplicateFrom: 5 },
    { g: 418, expandedAt: 6, duplicateFrom: never },
  ]);
});

test.each(["bfs", "dfs", "astar", "bidirectional", "idastar", "jps"])(
  "the tree of %s follows its trace, as far as it goes",
  async (algorithm) => {
    const maze = engine.generate({ generator: "rooms", width: 41, height: 31 });
    const { nodes } = await run("searchTree", { board: maze.board(), options: { algorithm } });
    const expanded = nodes
      .filter(({ expandedAt }) => expandedAt !== never)
      .toSorted((a, b) => a.expandedAt - b.expandedAt);
    expect(expanded.length).toBeGreaterThan(5);
    expect(expanded.map(({ place }) => place)).toEqual(
      [...maze.trace({ algorithm }).trace.order].slice(0, expanded.length),
    );
  },
);

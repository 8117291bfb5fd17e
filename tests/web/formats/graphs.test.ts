import { describe, expect, test } from "vitest";
import { engine, errorOf } from "../support/engine.ts";

function read(source, options = {}) {
  using puzzle = engine.open(source, options);
  const board = puzzle.board();
  const edges = board.costs?.map((cost, edge) => {
    const [from, to] = [board.from, board.to].map((ends) => board.nodes[ends[edge]]);
    return `${from}${board.oneWay[edge] ? ">" : "-"}${to}:${cost}`;
  });
  return { ...board, ...puzzle.reading, edges: edges?.join(" ") };
}

const twoWay = "A-B:1 B-C:2.5";
const oneWay = "A>B:1 B>C:2.5";

describe("the forms of a graph", () => {
  test.each([
    ["A -- B 1\nB -- C 2.5", twoWay],
    ["My roads\n\nA <-> B: 1 km  # short\nB <-> C: 2,5 km", twoWay],
    ["- A → B (1)\n- B → C (2.5)", oneWay],
    ["A->B, 1\nC<-B [cost=2.5];", oneWay],
    ["A-B 1\nB-C 2.5", twoWay],
    ["A - B: 1\nB - C = 2.5", twoWay],
    ["A: B 1\nB: C(2.5)\nC:", oneWay],
    ["A -> B -> C\nA -> C 3, D 4", "A>B:1 B>C:1 A>C:3 A>D:4"],
    ["Room 1 -- Room 2\nRoom 2 -- Room 3 4", "Room 1-Room 2:1 Room 2-Room 3:4"],
    ["Cluj-Napoca -- O'Hare 3\nO'Hare -- Нью Йорк 1e1", "Cluj-Napoca-O'Hare:3 O'Hare-Нью Йорк:10"],
    ["```\r\nA B 1\r\nB C 2.5\r\n```\r\n", twoWay],
    ["A,B,1\nB,C,2.5", twoWay],
    ['\ufeffWeight;Source;Target\n1;"A";"B"\n2,5;B;C\n', twoWay],
    ['from,to,cost\n"Washington, D.C.",New York,3', "Washington, D.C.-New York:3"],
    ["A\tB\t1\nB\tC\t2.5", twoWay],
    ["A B\nB C\nC D", "A-B:1 B-C:1 C-D:1"],
    ["4 2\n1 2 5\n2 4 1", "1-2:5 2-4:1"],
    ["0 1 4\n0 2 1\n2 1 12\n1 3 1", "0-1:4 0-2:1 2-1:12 1-3:1"],
    ["0 1 4\n1 2 1\nstart = 0\ngoal = 2", "0-1:4 1-2:1"],
    ["graph = {'A': {'B': 1}, 'B': {'C': 2.5}, 'C': {}}", oneWay],
    ['{"A": {"B": 1}, "B": {"A": 1, "C": 2.5}, "C": {"B": 2.5}}', twoWay],
    ["g: dict[str, list] = {\n  'A': [('B', 1)],  # one\n  'B': [(2.5, 'C')],\n}", oneWay],
    ["{'A': ['B', 'C'], 'B': set(['C']), 'C': []}", "A>B:1 A>C:1 B>C:1"],
    ["{0: [(1, 4)], 1: [(2, 3)], 2: []}", "0>1:4 1>2:3"],
    ["{'A': {'B': {'weight': 1}}, 'B': {'C': {'weight': 2.5}}}", oneWay],
    ["roads = UndirectedGraph(dict(A=dict(B=1), B=dict(C=2.5)))", twoWay],
    ['{"Ia\\u0219i": {"B": 1}}', "Iași>B:1"],
    [
      '{"directed": true, "nodes": [{"id": "A"}], "links": [{"source": "A", "target": "B", "weight": 1}]}',
      "A>B:1",
    ],
    ['[("A", "B", 1), ("B", "C", 2.5)]', twoWay],
    ["G = nx.DiGraph()\nG.add_edge('A', 'B', weight=1)\nG.add_edge('B', 'C', weight=2.5)", oneWay],
    ["Input: n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2\nOutput: true", "0-1:1 1-2:1"],
    ["int[][] edges = new int[][]{{0, 1, 4}, {1, 2, 3}};", "0-1:4 1-2:3"],
    ["times = [[2,1,1],[2,3,1]], n = 4, k = 2", "2>1:1 2>3:1"],
    ["c a comment\np sp 3 2\na 1 2 7\na 2 3 0", "1>2:7 2>3:0"],
    ["graph { A -- B [label=1]; B -- C [weight=2.5] }", twoWay],
    ['// roads\ndigraph "G" {\n  A -> B\n  subgraph { edge [label="2.5"] B -> C }\n}', oneWay],
    ["strict digraph { A -> {B C} [dir=both] }", "A-B:1 A-C:1"],
  ])("%j", (source, edges) => expect(read(source)).toMatchObject({ kind: "graph", edges }));

  test.each([
    "goal: B\nstart: C\nh[A] = 2\nA -- B 1\nB -- C 1",
    "graph = {'A': {'B': 1}, 'B': {'C': 1}}\nheuristic = {'A': 2, 'B': 0}\nstart = 'C'\ngoal = 'B'",
    '{"graph": {"A": {"B": 1}, "B": {"C": 1}}, "h": {"A": 2}, "start": "C", "goals": ["B"]}',
    'graph { start=C; A [label="A\\nh=2"]; B [shape=doublecircle]; A -- B -- C }',
  ])("h and the ends in %j", (source) => {
    expect(read(source)).toMatchObject({ h: [2, 0, 0], start: "C", goals: ["B"] });
  });

  test("what is assumed is said, and can be set", () => {
    const { assumed, alternatives } = read("A B 1\nB C 2.5");
    expect(assumed).toEqual(["each edge goes both ways", "the start is A", "the goal is C"]);
    expect(read("A B 1\nB C 2.5", alternatives[0].options).edges).toBe(oneWay);
    expect(read("A -> B 1\nB -> C 2.5", { from: "B", to: "C" }).assumed).toEqual([]);
    expect(read("A -- B 1.41421356")).toMatchObject({
      costs: [1.414214],
      assumed: expect.arrayContaining([expect.stringMatching(/rounded/)]),
    });
  });

  test("a dictionary keeps the order of each node's neighbours", () => {
    using puzzle = engine.open("{'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['A', 'B']}");
    expect([0, 1, 2].map((node) => puzzle.names(puzzle.neighbours(node)).join(""))).toEqual([
      "BC",
      "CA",
      "AB",
    ]);
  });

  test.each([
    ["1 2 3\n4 1 6\n7 8 9", "maze"],
    ["o--o--o\n|S   E|\no--o--o", "maze"],
    ['{"maze": [[0,1],[0,0]], "start": [0,0], "end": [1,1]}', "maze"],
    ["head -> tail", "ladder"],
  ])("%j stays a %s", (source, kind) => expect(read(source).kind).toBe(kind));

  test.each([
    "Part 1: 27\nPart 2: 25",
    "Part one 27\nPart two 25",
    "Steps taken: 27\nNodes visited: 300",
    "part1 => 27\npart2 => 25",
  ])("a program's output, %j, is no graph", (source) => {
    expect(errorOf(() => read(source)).code).toBe("unknown-character");
  });

  test("bare numbers are a graph where one is asked for", () => {
    expect(read("0 1 4\n1 2 1", { kind: "graph" }).edges).toBe("0-1:4 1-2:1");
    expect(read("[[0,1,4],[1,2,1]]", { kind: "graph" }).edges).toBe("0-1:4 1-2:1");
  });
});

test.each([
  ["A -- B 1\nB -- C -2", "negative-cost", 2, 8],
  ["A B 1\nB C -2", "negative-cost", 2, 5],
  ["{'A': {'B': 1},\n 'B': {'A': -1}}", "negative-cost", 2, 13],
  ["digraph {\n  A -> B [label=-3]\n}", "negative-cost", 2, 17],
  ["A -- B 1\nh(A) = -1", "negative-cost", 2, 8],
  ["A -- B 1\nstart = A\ngoal = Z", "unknown-node", 3, 8],
  ["A -- B 1\nh(Z) = 1", "unknown-node", 2, 3],
  ["n = 2, edges = [[0,1,1],[1,5,1]]", "unknown-node", 1, 28],
  ["p sp 2 1\na 1 3 1", "unknown-node", 2, 5],
  ["A -- B 1\nB -- C 1\nC D", "syntax", 3, 1],
  ["A -- B 1\nB -- C 1,000", "syntax", 2, 8],
  ["0 -> 1, 2\n1 -> 2, 3", "ambiguous", 1, 9],
  ["digraph {\n  A -> \n}", "syntax", 3, 1],
  ["p sp 999999999 0", "too-large", 1, 6],
])("%j is refused as %s at its place", (source, code, line, column) => {
  expect(errorOf(() => read(source))).toMatchObject({ code, line, column });
});

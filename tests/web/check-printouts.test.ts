import { describe, expect, test } from "vitest";
import { check } from "./support/check.ts";
import { hasData, listData, readData } from "./support/data.ts";
import { engine, errorOf, solve } from "./support/engine.ts";

const maze = "#S..#..\n#.#...#\n....#.E";
const hill = "Saabcdefghijklm\naaEzyxwvutsrqpn\naaaaaaaaaaaaapo\n";
const lock = 'deadends = ["0100"], target = "0201"';
const ladder = 'beginWord = "bat", endWord = "cot", wordList = ["cat","bot","cot","hat","hot"]';

const pointsOf = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const best = pointsOf("1,0 2,0 3,0 3,1 4,1 5,1 5,2 6,2");
const throughWall = pointsOf("1,0 2,0 3,0 4,0 5,0 5,1 5,2 6,2");

const each =
  (write, gap = ", ") =>
  (path) =>
    path.map(([x, y], at) => write(x, y, at)).join(gap);
const lines = (write) => each(write, "\n");
const list =
  (write, gap = ", ") =>
  (path) =>
    `[${each(write, gap)(path)}]`;
const tuples = list((x, y) => `(${y}, ${x})`);

const printers = {
  "Python, with the index": lines((x, y, at) => `${at} (${y}, ${x})`),
  "Python, objects with fields": list((x, y, at) => `Node(r=${y}, c=${x}, dist=${at})`),
  "Python, nested fields": list((x, y, at) => `Node(g=${at}.0, pos=(${y}, ${x}), h=${9 - at}.5)`),
  "Python, sorted keys": list((x, y, at) => `{'col': ${x}, 'dist': ${at}, 'row': ${y}}`),
  "Python, addresses": list((x, y, at) => `<GridNode(${x}:${y} 0x10${at}a4c0f0)>`),
  "Python, triples": list((x, y, at) => `(${at}, ${y}, ${x})`),
  "Python, a length first": (path) => `(7, ${tuples(path)})`,
  "Python, a count of nodes after": (path) => `(${tuples(path)}, 19)`,
  "Python, a deque": (path) => `deque(${tuples(path)}, maxlen=50)`,
  "Python, a dictionary": (path) => `{${each((x, y, at) => `(${y}, ${x}): ${at}`)(path)}}`,
  "Python, edges": (path) => JSON.stringify(path.slice(1).map((point, at) => [path[at], point])),
  "Python, complex numbers": list((x, y) => `(${x}+${y}j)`),
  "Python, cell numbers": list((x, y) => y * 7 + x),
  "NumPy, an array": (path) => `[${each((x, y) => `[${y}. ${x}.]`, "\n ")(path)}]`,
  "NumPy, two arrays": (path) => `(array(${list((_, y) => y)(path)}), array(${list((x) => x)(path)}))`,
  "JavaScript, objects": (path) => `[\n${each((x, y) => `  { x: ${x}, y: ${y} }`, ",\n")(path)}\n]`,
  "JavaScript, keys": (path) => `Set(8) { ${each((x, y) => `'${x},${y}'`)(path)} }`,
  "JavaScript, toString": String,
  "JavaScript, a result": (path) => JSON.stringify({ visited: 12, path, cost: 7 }),
  "Chrome's console": (path) => `${lines((x, y, at) => `${at}: (2) [${x}, ${y}]`)(path)}\nlength: 8`,
  "console.table": (path) =>
    `│ (index) │ x │ y │\n├───┤\n${lines((x, y, at) => `│ ${at} │ ${x} │ ${y} │`)(path)}`,
  "Java, points": list((x, y) => `java.awt.Point[x=${x},y=${y}]`),
  "Java, pairs": list((x, y) => `${y}=${x}`),
  "C++, the count and then lines": (path) => `8\n${lines((x, y) => `${y} ${x}`)(path)}`,
  "C++, all on one line": (path) => `7 ${each((x, y) => `${y},${x}`, " ")(path)}`,
  "C++, arrows": (path) => `The Path is ${each((x, y) => `-> (${y},${x})`, " ")(path)}`,
  "Rust, a path and its cost": (path) => `Some((${list((x, y) => `Pos(${x}, ${y})`)(path)}, 7))`,
  "Rust, dbg!": (path) =>
    `[src/main.rs:12:5] path = ${list((x, y) => `\n  P {\n    x: ${x},\n    y: ${y},\n  }`)(path)}`,
  "Go, structs": list((x, y) => `{${x} ${y}}`, " "),
  "Go, a log": (path) => `2022/12/12 10:00:01 path: ${list((x, y) => `{X:${x} Y:${y}}`, " ")(path)}`,
  "C#, vectors": each((x, y) => `<${x}, ${y}>`, " "),
  "C#, Unity": lines((x, y) => `(${x}.00, 0.00, ${y}.00)`),
  "the ends first": (path) =>
    `Start: (0, 1)\nGoal: (2, 6)\n${lines((x, y) => `(${y}, ${x})`)(path)}\n7 steps in 0.2 ms`,
  "the visited cells first": (path) => `Visited: [(0, 1), (0, 2), (1, 1), (0, 3)]\nPath: ${tuples(path)}`,
  "a wrapped line": (path) => each((x, y, at) => `(${x}, ${y})${at % 3 === 2 ? "\n" : " "}`, "")(path),
  "labels and no brackets": each((x, y, at) => `x=${x} y=${y} d=${at}`, "; "),
  "turning points": (path) =>
    tuples(
      path.filter(
        ([x, y], at) =>
          !(path[at - 1]?.[0] + path[at + 1]?.[0] === 2 * x && path[at - 1][1] + path[at + 1][1] === 2 * y),
      ),
    ),
  offsets: (path) => tuples(path.slice(1).map(([x, y], at) => [x - path[at][0], y - path[at][1]])),
};

describe.each(Object.entries(printers))("a path printed by %s", (_name, print) => {
  test("is right if it is a best one", () => {
    expect(check(maze, print(best))).toMatchObject({ correct: true, path: best });
  });

  test("is stopped at the step into a wall", () => {
    expect(check(maze, print(throughWall)).fault).toEqual({ step: 3, reason: "it walks into a wall" });
  });
});

test.each([
  ["S..#\n.#..\n...E", "[0j, (1+0j), (2+0j), (2+1j), (3+1j), (3+2j)]"],
  ["S...\n###.\nE...", "[(0, 0), (3, 0), (3, 2), (0, 2)]\nlength: 4"],
  ["4 7\n#######\n#A#...#\n#...#B#\n#######\n", "YES\n7\nDRRURRD"],
  [
    maze,
    "[Direction.RIGHT, Direction.RIGHT, Direction.DOWN, Direction.RIGHT, Direction.RIGHT, Direction.DOWN, Direction.RIGHT]",
  ],
  [maze, "1. east\n2. east\n3. south\n4. east\n5. east\n6. south\n7. east\nDone in 7 moves"],
  [maze, "Solved:\n#S**#..\n#.#***#\n....#*E\nin 7 steps"],
  [maze, "+-------+\n|#sxx#  |\n|# #xxx#|\n|    #xe|\n+-------+"],
  [maze, "[[0, 1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1, 0], [0, 0, 0, 0, 0, 1, 1]]"],
  [maze, `Path (8 cells, 4 turns): ${each((x, y) => `(${x},${y})`, "->")(best)}`],
  [maze, each((x, y, at) => `(${x},${y}) cost=${at}`, " -> ")(best)],
  [ladder, "bat\ncat\ncot\n\nbat\nbot\ncot"],
  [ladder, "2\nbat cat cot\nbat bot cot"],
  [lock, "3\n0000\n0001\n0101\n0201"],
  [lock, "[(0, 0, 0, 0), (0, 0, 0, 1), (0, 1, 0, 1), (0, 2, 0, 1)]"],
  [lock, "[('0000', 0), ('0001', 1), ('0101', 2), ('0201', 3)]"],
  [ladder, "Found a ladder from bat to cot: bat -> cat -> cot (3 words)"],
  [ladder, "1. bat\n2. bot\n3. cot"],
  [ladder, "bat -> cat -> cot: 3"],
  [ladder, "[Node(word='bat', depth=1), Node(word='cat', depth=2), Node(word='cot', depth=3)]"],
])("on %j, %j is a best path", (text, answer) => {
  expect(check(text, answer)).toMatchObject({ correct: true, path: expect.any(Array) });
});

test("a diagonal may be two words", () => {
  expect(check("S..\n...\n...\n..E", "south-east, SOUTH_EAST, south", { moves: 8 }).correct).toBe(true);
});

test("a full path that skips a cell is no list of turning points", () => {
  expect(check(maze, tuples(best.toSpliced(4, 1))).fault.reason).toContain("jumps");
});

test("a wrong length beside a best path is wrong", () => {
  expect(check(maze, "YES\n9\nRRDRRDR")).toMatchObject({
    verdict: "too-high",
    detail: expect.stringContaining("beside"),
  });
});

describe("several ladders", () => {
  test.each([
    '[["bat","cat","cot"],["bat","bot","cot"]]',
    "bat cat cot\nbat bot cot",
    "[[bat cat cot] [bat bot cot]]",
  ])("%j are all right", (answer) =>
    expect(check(ladder, answer)).toMatchObject({
      correct: true,
      detail: expect.stringContaining("2 paths"),
    }),
  );

  test.each([
    ["illegal", '["bat","cut","cot"]'],
    ["longer", '["bat","hat","hot","cot"]'],
    ["unfinished", '["bat","hat","hot"]'],
  ])("are not right if one is %s", (verdict, second) => {
    expect(check(ladder, `[["bat","cat","cot"],${second}]`)).toMatchObject({
      verdict,
      detail: expect.stringContaining("Path 2 of 2"),
    });
  });
});

test.each([
  "[ [ 1, 0 ], [ 2, 0 ], [ 3, 0 ], ... 5 more items ]",
  "[[1 0]\n [2 0]\n [3 0]\n ...\n [5 1]\n [5 2]\n [6 2]]",
  "[(1, 0), (2, 0), (3, 0), (3, 1), (4,",
  "RRDR…",
])("%j is said to be cut short", (answer) => {
  expect(errorOf(() => check(maze, answer))).toMatchObject({
    code: "bad-answer",
    message: expect.stringContaining("cut short"),
  });
});

test.each([
  "{(1, 0), (5, 1), (3, 0), (5, 2), (2, 0), (4, 1), (3, 1), (6, 2)}",
  "(7, [(1, 0), (5, 1), (3, 0), (6, 2)])",
  "[[I@1b6d3586, [I@4554617c, [I@74a14482]",
  "right 2, down 1, right 2, down 1, right 1",
  "(1, 0)\n(2, 0)\n(3, 0)\nturn: right\n(3, 1)\n(4, 1)",
  "[(1, 0), (2, 0), (1, 1), (3, 0), (1, 2), (3, 1), (0, 2), (2, 2), (4, 1), (5, 1), (6, 2)]",
  "YES",
  "7 9",
  "Part 1: 7\nPart 2: 9",
  "Elapsed: 7 ms",
  "S..#\n.#7.\n...E",
  "(".repeat(5000),
])("the doubtful %j cannot be read", (answer) => {
  expect(errorOf(() => check(maze, answer)).code).toBe("bad-answer");
});

test.each([
  "Shortest path from (0, 1) to (2, 6): 7",
  "From S to E: 7",
  "Distance from 0,1 to 2,6 is 7",
  "dist[2][6] = 7",
  "BFS: 7\nA*: 7",
  "Visited 19 nodes\n7 steps\n0.25 s",
  "cost 7 visited 19",
  "Path length: 8, steps: 7",
  "{ steps: 5, cost: 7 }",
  "OptionalInt[7]",
  "7 <nil>",
  "7\nNone",
  "Case #1: 7",
  "YES\n7",
  "   Compiling maze v0.1.0 (/home/maze2)\n    Finished dev [unoptimized] target(s) in 0.52s\n7",
  "2024-01-05 10:00:01 INFO distance=7",
  "7\n\nProcess finished with exit code 0",
])("%j states the number 7", (answer) =>
  expect(check(maze, answer)).toMatchObject({ correct: true, given: 7 }),
);

test.each([
  "NO",
  "Optional.empty",
  "Path not found",
  "Explored 12 nodes. No valid path exists.",
  "(inf, [])",
  "The goal can't be reached",
])("%j says that there is no way", (answer) => expect(check(maze, answer).verdict).toBe("missed-way"));

describe.each([
  "Day 12, Part 1: A\nDay 12, Part 2: B",
  "A B",
  "A steps for part 1\nB steps for part 2",
  "A\n0.004\nB\n0.3",
  "A,B",
  "(A, B)",
  "{ part1: A, part2: B }",
  "Part Two: B\nPart One: A",
  "--- Day 12: Hill Climbing Algorithm ---\nPart 1\nA\nPart 2\nB\nTotal: 3ms",
  "Part 1: A (74.1µs @ 1000 samples)\nPart 2: B (1.2ms @ 800 samples)",
  "[2022-12-12 06:00:01] Solution 1: A\n[2022-12-12 06:00:02] Solution 2: B",
  "1) A\n2) B",
  "Some(A)\nSome(B)",
  "Fewest steps from S: A\nShortest from any a: B\ntook 0.013 seconds",
  "part 1 = A, took 3 ms; part 2 = B, took 40 ms",
  "A\nB\nNone",
])("both parts as %j", (form) => {
  const printed = (one, two) => form.replace(/\bA\b/, one).replace(/\bB\b/, two);

  test("are right", () => expect(check(hill, printed(29, 27)).headline).toBe("Right for both parts"));
  test("are each checked", () => expect(check(hill, printed(29, 20)).headline).toBe("Too low for part 2"));
});

describe("a ladder's two counts", () => {
  const example = `Input: ${ladder}\nOutput: 3`;

  test("are both right, and the verdict says which it is", () => {
    expect(check(ladder, 2).headline).toBe("Right as a count of changes");
    expect(check(ladder, 3)).toMatchObject({ headline: "Right as a count of words", expected: 3 });
    expect(check(ladder, 3, { count: "changes" }).correct).toBe(false);
  });

  test("LeetCode's example counts words, also as a board and as text", () => {
    const puzzle = engine.open(example);
    for (const source of [example, puzzle.board(), puzzle.text()]) {
      expect(check(source, 3).correct).toBe(true);
      expect(check(source, 2)).toMatchObject({ expected: 3, causes: [{ id: "changes-counted" }] });
    }
    expect(check(example, 2, { count: "changes" }).correct).toBe(true);
  });
});

test.skipIf(!hasData)(
  "a drawn path up a real hill is stopped at its illegal step, with no part given",
  () => {
    for (const name of listData("hill", ".txt")) {
      const text = readData("hill", name);
      const rows = text.trim().split("\n");
      const { path } = solve(rows.map((row) => row.replace(/[a-z]/g, ".")).join("\n"));
      const cells = rows.map((row) => [...row.replace(/[^E]/g, ".")]);
      path.slice(1).forEach(([x, y], at) => {
        const [fromX, fromY] = path[at];
        cells[fromY][fromX] = x === fromX ? "^v"[Number(y > fromY)] : "<>"[Number(x > fromX)];
      });
      const drawing = cells.map((row) => row.join("")).join("\n");
      const { fault } = check(text, drawing, { part: 1 });
      expect(fault.reason).toContain("climbs");
      expect(check(text, drawing), name).toMatchObject({ verdict: "illegal", fault });
    }
  },
);

test.each([
  [undefined, {}, "answer"],
  [() => 7, {}, "answer"],
  [true, {}, "answer"],
  [7, "words", "options"],
  [7, null, "options"],
])("check(%s, %s) is refused, and the argument is named", (answer, options, name) => {
  expect(errorOf(() => check(maze, answer, options)).message).toContain(`the ${name} `);
});

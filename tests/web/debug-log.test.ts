import { describe, expect, test } from "vitest";
import { debugLog } from "../../web/engine/debug.ts";
import { puzzleFor } from "../programs/puzzles.ts";
import { engine, errorOf } from "./support/engine.ts";

const directions = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A hill solver's visits as [x, y, cost]. `take` picks the next from the frontier. */
function visitsOf(
  text,
  { allows = (climb) => climb <= 1, take = (frontier) => frontier.shift(), stops = true } = {},
) {
  const rows = text.trim().split("\n");
  const heightAt = (x, y) => rows[y]?.[x]?.replace("S", "a").replace("E", "z").charCodeAt(0);
  const find = (mark) => [
    rows.find((row) => row.includes(mark)).indexOf(mark),
    rows.findIndex((row) => row.includes(mark)),
  ];
  const [frontier, seen, visits] = [[[...find("S"), 0]], new Set([String(find("S"))]), []];
  while (frontier.length > 0) {
    const [x, y, cost] = visits[visits.push(take(frontier, find("E"))) - 1];
    if (stops && rows[y][x] === "E") break;
    for (const next of directions.map(([dx, dy]) => [x + dx, y + dy])) {
      if (!allows(heightAt(...next) - heightAt(x, y)) || seen.has(String(next))) continue;
      seen.add(String(next));
      frontier.push([...next, cost + 1]);
    }
  }
  return visits;
}

function tableOf(text, visits, blank) {
  const table = text
    .trim()
    .split("\n")
    .map((row) => [...row].map(() => blank));
  for (const [x, y, cost] of visits) table[y][x] = cost;
  return table;
}

const writers = {
  "x y": (visits) => visits.map(([x, y]) => `${x} ${y}`).join("\n"),
  "a list of (row, column)": (visits) => `[${visits.map(([x, y]) => `(${y}, ${x})`).join(", ")}]`,
  "numbered lines from 1": (visits) =>
    `Day 12\n${visits.map(([x, y], index) => `#${index}: visit x=${x + 1} y=${y + 1}`).join("\n")}\n`,
  "place and cost": (visits) => visits.map(([x, y, cost]) => `(${y}, ${x}) -> ${cost}`).join("\r\n"),
  "cost and place": (visits) => visits.map(([x, y, cost]) => `dist ${cost} at ${x},${y}`).join("\n"),
  "a table": (visits, text) =>
    tableOf(text, visits, -1)
      .map((row) => row.join("\t"))
      .join("\n"),
  "nested lists": (visits, text) => JSON.stringify(tableOf(text, visits, 2147483647)),
};

const hills = [1, 2, 3, 4, 5, 6].map((seed) => puzzleFor({ problem: "aoc-2022-12" }, seed));

function debug(text, log, options = {}) {
  const puzzle = engine.open(text);
  try {
    return debugLog(puzzle, log, options);
  } finally {
    puzzle.dispose();
  }
}

describe.each(Object.entries(writers))("a log written as %s", (name, write) => {
  test("has no fault if its search has none", () => {
    for (const hill of hills) {
      for (const stops of [true, false])
        expect(debug(hill, write(visitsOf(hill, { stops }), hill)).fault).toBeNull();
    }
  });

  test("shows a step that climbs too far", () => {
    const hill = "Sbdefghijklmn\nbcxxxxxxxxxxo\nxdxEzyxwvutsp\nxxxxxxxxxxxrq\n";
    const { fault } = debug(hill, write(visitsOf(hill, { allows: (climb) => climb <= 2 }), hill));
    expect(fault).toMatchObject({ kind: "illegal-step", from: [1, 0], to: [2, 0] });
    expect(fault.reason).toMatch(/\(2, 0\) from \(1, 0\): b to d climbs 2\.$/);
  });

  test("shows a step down that was never taken", () => {
    const hill = "Sbcabcdefghij\nbcdxxxxxxxxxk\nxxexxxxxxxxxl\nxxfghijkxxxxm\nEzyxwvutsrqpn\n";
    const { fault } = debug(hill, write(visitsOf(hill, { allows: (climb) => Math.abs(climb) <= 1 }), hill));
    expect(fault, name).toMatchObject({ kind: "missed-step", from: [2, 0], to: [3, 0] });
  });
});

test("the visits of A* are in order, and those of a stack are not", () => {
  const guided = (frontier, [goalX, goalY]) => {
    const promise = ([x, y, cost]) => cost + Math.hypot(goalX - x, goalY - y) / 2;
    return frontier.sort((one, other) => promise(one) - promise(other)).shift();
  };
  for (const hill of hills)
    expect(debug(hill, writers["x y"](visitsOf(hill, { take: guided }))).fault).toBeNull();
  const flat = "bbbbb\nbbSbb\nbbbbb\nbbbbE\n";
  const deep = visitsOf(flat, { take: (frontier) => frontier.pop() });
  for (const form of ["x y", "place and cost"])
    expect(debug(flat, writers[form](deep)).fault.kind).toBe("wrong-order");
});

test("a table's first wrong cell is shown, wherever it lies", () => {
  const visits = visitsOf(hills[0], { stops: false });
  for (const index of [3, 17, visits.length - 1]) {
    const [x, y, cost] = visits[index];
    const { fault } = debug(hills[0], writers["a table"](visits.with(index, [x, y, cost + 2]), hills[0]));
    expect(fault).toMatchObject({ kind: "wrong-cost", to: [x, y], line: y + 1 });
  }
});

test("codes and words are places too", () => {
  const lock = 'deadends = ["0001"], target = "0002"';
  expect(debug(lock, "0000 0\n1000 1\n9000 1\n0001 1").fault).toMatchObject({
    kind: "illegal-step",
    to: "0001",
    line: 4,
  });
  const ladder = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]';
  expect(debug(ladder, "['hit', 'hot', 'dot', 'lot', 'dog', 'log', 'cog']").fault).toBeNull();
  expect(debug(ladder, "hit\nhot\ndot\nlot\ncog").fault).toMatchObject({ kind: "illegal-step", to: "cog" });
});

test("what is no log is refused", () => {
  for (const text of ["", "31", "hello\nworld", hills[1]])
    expect(errorOf(() => debug(hills[0], text)).code).toBe("bad-log");
});

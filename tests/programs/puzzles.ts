// Seeded puzzles in the form that each problem's programs read.

function randomOf(seed) {
  let state = seed * 7919 + 17;
  const below = (count) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * count);
  below(1);
  return { below, pick: (items) => items[below(items.length)] };
}

const gridOf = (width, height, cellAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_cell, x) => cellAt(x, y)));
const linesOf = (grid) => `${grid.map((row) => row.join("")).join("\n")}\n`;
const walled = (grid) => gridOf(grid[0].length + 2, grid.length + 2, (x, y) => grid[y - 1]?.[x - 1] ?? "#");

function marked(grid, marks, { below }) {
  const free = grid.flatMap((row, y) => row.map((_, x) => [x, y]));
  for (const mark of marks) {
    const [[x, y]] = free.splice(below(free.length), 1);
    grid[y][x] = mark;
  }
  return grid;
}

/** A winding way from a to z with some dips, over rough ground. */
function hill({ below, pick }) {
  const [width, height] = [12 + below(4), 7 + below(3)];
  const way = [[1 + below(width - 2), 1 + below(height - 2)]];
  const seen = new Set([String(way[0])]);
  while (way.length < 44) {
    const [x, y] = way.at(-1);
    const steps = [-1, 1].flatMap((step) => [
      [x + step, y],
      [x, y + step],
    ]);
    const next = pick(
      steps.filter(([u, v]) => u >= 0 && v >= 0 && u < width && v < height && !seen.has(String([u, v]))),
    );
    if (!next && way.length === 1) return hill({ below, pick });
    if (next) seen.add(String(next));
    if (next) way.push(next);
    else way.pop();
  }
  const grid = gridOf(width, height, () => pick("abbccdhpxx"));
  const levels = [
    0, 0, 1, 1, 2, 2, 3, 4, 2, 3, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12, 12, 13, 14, 15, 16, 17, 15, 16, 17, 18, 18,
    19, 20, 20, 21, 22, 22, 23, 23, 24, 24, 25, 25,
  ];
  way.forEach(
    ([x, y], index) =>
      (grid[y][x] = index === 0 ? "S" : index === 43 ? "E" : String.fromCharCode(97 + levels[index])),
  );
  return linesOf(grid);
}

const codeOf = ({ below }) => Array.from({ length: 4 }, () => (9 + below(4)) % 10).join("");
const wordOf = ({ pick }) => pick("bcdh") + pick("aio") + pick("dgnt");
const digits = (width, height) => (random) => linesOf(gridOf(width, height, () => random.pick("1112349999")));
const bits = (size, share, { below }) =>
  gridOf(size, size, (x, y) => (x + y > 0 && x + y < 2 * size - 2 && below(100) < share ? 1 : 0));

function nearestExit(random) {
  const maze = gridOf(7, 6, (x, y) => random.pick(x % 6 && y % 5 ? "....+" : ".++++"));
  const entrance = [random.below(4), 1 + random.below(5)];
  maze[entrance[0]][entrance[1]] = ".";
  return `maze = ${JSON.stringify(maze)}, entrance = ${JSON.stringify(entrance)}`;
}

const makers = {
  "aoc-2022-12": hill,
  maze: (random) =>
    linesOf(
      marked(
        gridOf(11, 8, () => random.pick("......###")),
        "SE",
        random,
      ),
    ),
  "leetcode-752": (random, seed) => {
    const target = codeOf(random).replace("0000", "0101");
    const deadEnds = Array.from({ length: 70 }, () => codeOf(random)).filter(
      (code) => code !== target && code !== "0000",
    );
    if (seed % 10 === 0) deadEnds.push("0000");
    return `deadends = ${JSON.stringify(deadEnds)}, target = "${target}"`;
  },
  "leetcode-127": (random) => {
    const words = new Set(Array.from({ length: 22 }, () => wordOf(random)));
    if (random.below(4) > 0) words.add("hit");
    return `beginWord = "bag", endWord = "hit", wordList = ${JSON.stringify([...words])}`;
  },
  "aoc-2021-15": digits(8, 8),
  "aoc-2023-17": digits(13, 9),
  "aoc-2024-16": (random) => {
    const grid = gridOf(9, 9, (x, y) => (x % 2 && y % 2 ? "#" : x % 2 || y % 2 ? random.pick("....#") : "."));
    [grid[8][0], grid[0][8]] = "SE";
    return linesOf(walled(grid));
  },
  "aoc-2022-24": (random) => {
    const grid = walled(gridOf(6, 4, (x) => random.pick(x % 5 ? ".....<>^v" : "....<>")));
    grid[0][1] = grid[5][6] = ".";
    return linesOf(grid);
  },
  "leetcode-864": (random) => {
    const grid = marked(
      gridOf(7, 5, () => random.pick("...#")),
      "@abAB",
      random,
    );
    return `grid = ${JSON.stringify(grid.map((row) => row.join("")))}`;
  },
  "leetcode-1293": (random) => `grid = ${JSON.stringify(bits(7, 55, random))}, k = ${1 + random.below(2)}`,
  "leetcode-1091": (random) => `grid = ${JSON.stringify(bits(7, 30, random))}`,
  "leetcode-1926": nearestExit,
};

export const puzzleFor = ({ problem, kind }, seed) => makers[problem ?? kind](randomOf(seed), seed);

// Memory on the largest puzzles, and growth from 1× to 10× the cells.
import { createEngine } from "mazelab";
import { engine, generatedText, using } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";

// In a new engine: what the puzzle holds afterwards, and the most that the module took from the system.
async function memoryOf(source, options) {
  const fresh = await createEngine();
  const before = fresh.memory();
  const { expanded } = fresh.open(source).solve(options);
  const after = fresh.memory();
  return { held: after.used - before.used, peak: after.reserved - before.reserved, expanded };
}

const cases = [
  ["scatter", { moves: 8 }],
  ["backtracker", {}],
  ["caves", { algorithm: "bfs" }],
  ["caves", { algorithm: "astar", moves: 8 }],
  ["caves", { algorithm: "bidirectional" }],
  ["terrain", {}],
  ["hill", {}],
];
const nameOf = ([generator, { algorithm, moves }]) =>
  [generator, algorithm, moves && `moves ${moves}`].filter(Boolean).join(", ");

export default async function () {
  const texts = new Map();
  const textOf = (generator, side, seed = 1) => {
    const key = `${generator} ${side} ${seed}`;
    return texts.get(key) ?? texts.set(key, generatedText(generator, side, side, seed)).get(key);
  };
  const [largest, growth] = [{}, {}];
  for (const [generator, options] of cases) {
    const name = nameOf([generator, options]);
    const { held, peak } = await memoryOf(textOf(generator, 4096), options);
    largest[name] = { held: held / 4096 ** 2, peak: peak / 4096 ** 2 };

    // Several maps of each size, as how much of one a search covers is partly luck.
    const [small, large] = [512, 1619].map((side) =>
      [1, 2, 3, 4].map((seed) => textOf(generator, side, seed)),
    );
    const solveAll = (some) =>
      some.reduce(
        (sum, text) => sum + using(engine.open(text), (puzzle) => puzzle.solve(options).expanded),
        0,
      );
    const times = medians(5, {
      small: () => cpuTime(() => solveAll(small)),
      large: () => cpuTime(() => solveAll(large)),
    });
    const memory = (await memoryOf(large[0], options)).held / (await memoryOf(small[0], options)).held;
    growth[name] = { time: times.large / times.small, expanded: solveAll(large) / solveAll(small), memory };
  }
  printTable("Text to answer at 4096 × 4096 (bytes a cell)", largest, { mean: false });
  printTable("Text to answer, from 512 × 512 to 1619 × 1619 (times as much)", growth, { mean: false });

  const walledIn = [..."5555555"].flatMap((_, wheel) =>
    ["4", "6"].map((symbol) => [..."5555555"].with(wheel, symbol).join("")),
  );
  const { expanded, peak } = await memoryOf({ kind: "lock", target: "5555555", deadends: walledIn }, {});
  printTable(
    "A lock searched in full",
    { "seven wheels": { expanded: String(expanded), "peak (MB)": peak / 2 ** 20 } },
    { mean: false },
  );
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine } from "mazelab";

export const engine = await createEngine();

export function using(puzzle, work) {
  try {
    return work(puzzle);
  } finally {
    puzzle.dispose();
  }
}

export const generatedText = (generator, width, height = width, seed = 1) =>
  using(engine.generate({ generator, width, height, seed }), (puzzle) => puzzle.text());

/** A map with an endless, seeded supply of queries: different pairs of cells in its main region. */
export function mapOf(name, text) {
  const puzzle = engine.open(text);
  const { width, height, cells } = puzzle.board();
  let seed = 2022;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const pointOf = (state) => [state % width, Math.floor(state / width)];
  const open = Uint32Array.from(cells.keys()).filter((state) => cells[state] > 0);
  let region = [];
  for (let tries = 0; tries < 10 && 2 * region.length <= open.length; tries++) {
    const distances = puzzle.distances({ from: pointOf(open[below(open.length)]) });
    const reached = open.filter((state) => distances[state] < Infinity);
    if (reached.length > region.length) region = reached;
  }
  puzzle.dispose();

  const asked = new Set();
  function nextQuery() {
    const [from, to] = [region[below(region.length)], region[below(region.length)]];
    if (from === to || asked.has(`${from} ${to}`)) return nextQuery();
    asked.add(`${from} ${to}`);
    return [...pointOf(from), ...pointOf(to)];
  }
  return { name, text, width, height, cells, queries: (count) => Array.from({ length: count }, nextQuery) };
}

/** The folder's maps of 256 × 256 cells or more, or without a folder some generated ones. */
export function largeMaps(folder) {
  if (!folder)
    return ["rooms", "caves", "scatter", "backtracker"].map((name) => mapOf(name, generatedText(name, 511)));
  const maps = readdirSync(folder)
    .filter((file) => file.endsWith(".map"))
    .map((file) => [file.slice(0, -4), readFileSync(join(folder, file), "utf8")])
    .filter(([, text]) => text.length >= 256 * 256);
  if (maps.length === 0) throw new Error(`${folder} has no .map file of 256 × 256 cells or more`);
  return maps.map(([name, text]) => mapOf(name, text));
}

/** The same map, with a cost from 1 to 9 for each patch of 16 × 16 cells. */
export function withPatches(map) {
  let seed = 19;
  const patches = Array.from(
    { length: map.cells.length },
    () => 1 + ((seed = (seed * 48271) % 2147483647) % 9),
  );
  const patchOf = (state) => ((state / map.width) >> 4) * map.width + ((state % map.width) >> 4);
  return { ...map, cells: map.cells.map((cell, state) => cell && patches[patchOf(state)]) };
}

/** A row of figures for each map, by its name. */
export async function rowsFor(maps, measure) {
  const rows = {};
  for (const map of maps) rows[map.name] = await measure(map);
  return rows;
}

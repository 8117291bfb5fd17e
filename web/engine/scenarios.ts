import { type Board, type GridBoard, isGrid, type Point, stateOf } from "./boards.ts";
import { MazelabError } from "./errors.ts";
import type { OpenOptions, SolveOptions } from "./options.ts";
import type { Puzzle } from "./puzzle.ts";

/** A query of a Moving AI .scen file. */
export interface Scenario {
  line: number;
  bucket: number;
  /** The map's file, perhaps with folders, and its size. */
  map: string;
  width: number;
  height: number;
  from: Point;
  to: Point;
  /** The stated cost of the best path, with moves `8`. Between different cells, 0 means that there is no way. */
  length: number;
}

export interface ScenarioResult extends Scenario {
  cost: number | null;
  expanded: number;
  /** Whether the cost is the stated length, as far as the files round it. */
  agrees: boolean;
  /** Why the query could not be searched: an end is blocked, or off the map. */
  blocked?: string;
}

const tolerance = 0.01;

export function agrees(cost: number | null, { length }: Scenario): boolean {
  return cost === null ? length === 0 : Math.abs(cost - length) <= tolerance;
}

/** The last part of the map's path, which is all that stays true when files move. */
export function mapNameOf({ map }: Scenario): string {
  return map.split(/[/\\]/).at(-1)!;
}

export function fitsMap(scenario: Scenario, board: Pick<GridBoard, "width" | "height">): boolean {
  return scenario.width === board.width && scenario.height === board.height;
}

/**
 * How to read a Moving AI map again. Its board has water as wall, unless it is read for a start on water.
 * @internal
 */
export const rereaders = new WeakMap<Puzzle, (options: OpenOptions) => Puzzle>();

function run(map: Puzzle, scenario: Scenario, options: SolveOptions): ScenarioResult {
  const { from, to } = scenario;
  try {
    const { cost, expanded } = map.solve({ ...options, moves: options.moves ?? "8", from, to });
    return { ...scenario, cost, expanded, agrees: agrees(cost, scenario) };
  } catch (error) {
    if (!(error instanceof MazelabError) || !["in-wall", "off-map"].includes(error.code)) throw error;
    return { ...scenario, cost: null, expanded: 0, agrees: agrees(null, scenario), blocked: error.message };
  }
}

function isWall(board: Board, point: Point): boolean {
  return isGrid(board) && board.cells[stateOf(point, board.width)] === 0;
}

function openWater(map: Puzzle, from: Point): Puzzle | undefined {
  const reread = rereaders.get(map)?.({ from });
  if (reread && !isWall(reread.board(), from)) return reread;
  reread?.dispose();
  return undefined;
}

/** Solves each query on the map, with moves `8` unless the options say otherwise. */
export function runScenarios(
  map: Puzzle,
  scenarios: Scenario[],
  options: SolveOptions = {},
): ScenarioResult[] {
  const board = map.board();
  const stray = scenarios.find((scenario) => !isGrid(board) || !fitsMap(scenario, board));
  if (stray) {
    const message = `this query is for ${mapNameOf(stray)}, of ${stray.width}×${stray.height}, and the map is another`;
    throw new MazelabError({ code: "wrong-map", message, line: stray.line, column: 1 });
  }
  let water: Puzzle | undefined;
  try {
    return scenarios.map((scenario) => {
      const mayBeOnWater = isWall(board, scenario.from) && isWall(board, scenario.to);
      if (mayBeOnWater) water ??= openWater(map, scenario.from);
      return run(mayBeOnWater && water ? water : map, scenario, options);
    });
  } finally {
    water?.dispose();
  }
}

import { type GridBoard, isGrid, type Point } from "./boards.ts";
import { MazelabError } from "./errors.ts";
import type { SolveOptions } from "./options.ts";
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
  /** The stated cost of the best path, with moves `8`. */
  length: number;
}

export interface ScenarioResult extends Scenario {
  cost: number | null;
  expanded: number;
  /** Whether the cost is the stated length, as far as the files round it. */
  agrees: boolean;
}

const tolerance = 0.01;

export function agrees(cost: number | null, { length }: Scenario): boolean {
  return cost !== null && Math.abs(cost - length) <= tolerance;
}

/** The last part of the map's path, which is all that stays true when files move. */
export function mapNameOf({ map }: Scenario): string {
  return map.split(/[/\\]/).at(-1)!;
}

export function fitsMap(scenario: Scenario, board: Pick<GridBoard, "width" | "height">): boolean {
  return scenario.width === board.width && scenario.height === board.height;
}

/** Solves each query on the map, with moves `8` unless the options say otherwise. */
export function runScenarios(
  map: Puzzle,
  scenarios: Scenario[],
  options: SolveOptions = {},
): ScenarioResult[] {
  const board = map.board();
  return scenarios.map((scenario) => {
    const { from, to, line, width, height } = scenario;
    try {
      if (!isGrid(board) || !fitsMap(scenario, board)) {
        const message = `this query is for ${mapNameOf(scenario)}, of ${width}×${height}, and the map is another`;
        throw new MazelabError({ code: "wrong-map", message, line });
      }
      const { cost, expanded } = map.solve({ ...options, moves: options.moves ?? "8", from, to });
      return { ...scenario, cost, expanded, agrees: agrees(cost, scenario) };
    } catch (error) {
      if (!(error instanceof MazelabError) || !error.line) throw error;
      throw new MazelabError({ code: error.code, message: error.message, line, column: 1 });
    }
  });
}

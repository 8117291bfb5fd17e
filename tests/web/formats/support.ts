import { fileURLToPath } from "node:url";
import { engine } from "../support/engine.ts";

export const fixture = (name) => fileURLToPath(new URL(`../../fixtures/reading/${name}`, import.meta.url));

/** All that a test asks of an opened puzzle. `cost` is undefined where a grid has no start or no goal. */
export function summaryOf(puzzle, options = {}) {
  try {
    const board = puzzle.board();
    const canSolve =
      !board.cells || ((board.start || options.from) && (board.goals.length > 0 || options.to));
    return {
      ...puzzle.reading,
      said: puzzle.reading.assumed.join("; "),
      kind: puzzle.kind,
      board,
      text: puzzle.text(),
      cost: canSolve ? puzzle.solve(options).cost : undefined,
      optionsTo: (label) => puzzle.reading.alternatives.find((other) => other.label === label).options,
    };
  } finally {
    puzzle.dispose();
  }
}

export const read = (source, options = {}) => summaryOf(engine.open(source, options), options);
export const load = async (source, options = {}) => summaryOf(await engine.load(source, options), options);

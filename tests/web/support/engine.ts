import { createEngine, MazelabError } from "../../../web/engine/index.ts";

export const engine = await createEngine();

export function solve(source, options = {}) {
  const puzzle = engine.open(source, options);
  try {
    return puzzle.solve(options);
  } finally {
    puzzle.dispose();
  }
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof MazelabError) return error;
    throw error;
  }
  throw new Error("expected a MazelabError");
}

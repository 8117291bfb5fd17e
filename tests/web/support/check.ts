import { engine } from "./engine.ts";

export function check(source, answer, options = {}) {
  const puzzle = engine.open(source);
  try {
    return puzzle.check(answer, options);
  } finally {
    puzzle.dispose();
  }
}

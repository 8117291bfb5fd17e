import type { SolveOptions } from "./options.ts";

/** The options that say what is asked, without those that say how to search. */
export function withoutMethod(options: SolveOptions): SolveOptions {
  const method = ["algorithm", "heuristic", "weight", "tieBreak", "budget", "strategy"];
  const asked = Object.fromEntries(Object.entries(options).filter(([name]) => !method.includes(name)));
  return options.strategy ? { ...asked, part: 2 } : asked;
}

import type { Native } from "./native.ts";
import { algorithms, moveRules, type SolveOptions } from "./options.ts";
import type { BareResult } from "./result.ts";

const isInt32 = (value: unknown): boolean => typeof value === "number" && (value | 0) === value;

const isPoint = (place: unknown): place is [number, number] =>
  Array.isArray(place) && place.length === 2 && isInt32(place[0]) && isInt32(place[1]);

/**
 * Solves the maze at `address` through a plain export, and reads the result from the module's memory. Gives
 * nothing unless the options are two cells and a rule of moves, or if the maze refuses them.
 */
export function solveBetween(module: Native, address: number, options: SolveOptions): BareResult | undefined {
  for (const name in options) {
    if (name !== "from" && name !== "to" && name !== "moves" && Reflect.get(options, name) !== undefined)
      return;
  }
  const { from, to, moves = 4 } = options;
  const rule = moveRules.indexOf(moves === 4 ? "4" : moves === 8 ? "8" : moves);
  if (rule < 0 || !isPoint(from) || !isPoint(to)) return;
  const at = module._solveBetween(address, rule, from[0], from[1], to[0], to[1]) / 8;
  if (at === 0) return;
  const doubles: Float64Array = module.HEAPF64;
  const first = doubles[at + 5] / 4;
  const length = doubles[at + 6];
  const result: BareResult<"maze"> = {
    kind: "maze",
    found: length > 0,
    cost: length > 0 ? doubles[at] : null,
    steps: length > 0 ? length - 1 : null,
    expanded: doubles[at + 1],
    peakFrontier: doubles[at + 2],
    algorithm: algorithms[doubles[at + 3]],
    exact: true,
    states: module.HEAPU32.slice(first, first + length),
  };
  if (doubles[at + 4] !== 0) result.prepared = true;
  return result;
}

import type { Native } from "./native.ts";
import { moveRules, type SolveOptions } from "./options.ts";
import type { BareResult } from "./result.ts";

const isPoint = (place: unknown): place is [number, number] =>
  Array.isArray(place) && place.length === 2 && isInt32(place[0]) && isInt32(place[1]);

const isInt32 = (value: unknown) => typeof value === "number" && (value | 0) === value;

/**
 * Asks the prepared puzzle at `address` through a plain export, and reads the reply from the module's memory.
 * Gives nothing for any query but the plainest, or if the puzzle is not prepared for it.
 */
export function askPrepared(module: Native, address: number, options: SolveOptions): BareResult | undefined {
  for (const name in options) {
    if (name !== "from" && name !== "to" && name !== "moves" && options[name as "weight"] !== undefined)
      return;
  }
  const { from, to, moves = 4 } = options;
  const rule = moveRules.indexOf(moves === 4 ? "4" : moves === 8 ? "8" : moves);
  if (rule < 0 || !isPoint(from) || !isPoint(to)) return;
  const reply = module._preparedWay(address, rule, from[0], from[1], to[0], to[1]) / 8;
  if (reply === 0) return;
  const doubles: Float64Array = module.HEAPF64;
  const first = doubles[reply + 3] / 4;
  const length = doubles[reply + 4];
  return {
    kind: "maze",
    found: length > 0,
    cost: length > 0 ? doubles[reply] : null,
    steps: length > 0 ? length - 1 : null,
    expanded: doubles[reply + 1],
    peakFrontier: doubles[reply + 2],
    algorithm: "bidirectional",
    exact: true,
    states: module.HEAPU32.slice(first, first + length),
    prepared: true,
  };
}

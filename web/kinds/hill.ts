import type { Kind } from "../ui/kind.ts";
import { counted } from "../ui/wording.ts";

const stepsOrNoWay = (steps?: number | null): string =>
  steps == null ? "no way up" : counted(steps, "step");

export const hill: Kind = {
  name: "hill",
  say: ({ part1, part2 }) => `Part 1: ${stepsOrNoWay(part1)}. Part 2: ${stepsOrNoWay(part2)}.`,
};

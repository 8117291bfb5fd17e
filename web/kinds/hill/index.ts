import { ArrowDownToLine, ArrowUpFromLine, Equal, Mountain } from "lucide-preact";
import { type GridBoard, type HillBoard, pointOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { hillGround, terrainStops } from "../../render/hill-ground.ts";
import { endMarks } from "../../render/marks.ts";
import { cellLabels } from "../../render/maze-ground.ts";
import { wayLayer } from "../../render/way.ts";
import { type Brush, withCells } from "../../ui/editing/brush.ts";
import { goalBrush, startBrush } from "../../ui/editing/end-brushes.ts";
import { describeEnds, endsOf } from "../../ui/editing/ends.ts";
import type { Kind, Look } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { examples } from "./examples.ts";
import { highest, letterOf, otherPart, partOf, standingHeights } from "./heights.ts";
import { PartChoice, StrategyChoice } from "./PartChoice.tsx";
import { Profile } from "./Profile.tsx";

const bears = (): boolean => true;

function lift(by: number): Brush["paint"] {
  return (board, { states }) => withCells(board, states, (cell) => Math.max(0, Math.min(highest, cell + by)));
}

const brushes: Brush[] = [
  { name: "raise", label: "Raise", icon: ArrowUpFromLine, key: "r", paint: lift(1) },
  { name: "lower", label: "Lower", icon: ArrowDownToLine, key: "l", paint: lift(-1) },
  {
    name: "level",
    label: "Level",
    icon: Equal,
    key: "v",
    levels: { label: "height", least: 0, most: highest, initial: highest, name: letterOf },
    paint: (board, { states, level }) => withCells(board, states, () => level),
  },
  startBrush(bears),
  goalBrush(bears),
];

function look(board: GridBoard, options: SolveOptions): Look {
  const { width, height } = board;
  const cells = standingHeights(board);
  const ends = endsOf(board, options);
  const part = partOf(options);
  return {
    width,
    height,
    ground: hillGround({ ...board, cells }),
    marks: [endMarks(ends.start, ends.goals)],
    labels: cellLabels(width, (state) => letterOf(cells[state])),
    searchStrength: 170,
    pathLabel: `part ${part}`,
    besides: ({ result }) => [
      wayLayer(result[`part${otherPart(part)}States`] ?? [], width, { color: "otherPath", weight: 1.7 }),
    ],
    legend: [
      { label: "height a to z", colors: terrainStops },
      { label: `part ${otherPart(part)}`, colors: ["otherPath"], shape: "line" },
    ],
    describe(state) {
      const point = pointOf(state, width);
      return [`(${point.join(", ")}) height ${letterOf(cells[state])}`, describeEnds(ends, point)]
        .filter(Boolean)
        .join(", ");
    },
  };
}

const stepsOrNoWay = (steps?: number | null): string =>
  steps == null ? "no way up" : counted(steps, "step");

export const hill: Kind<HillBoard> = {
  name: "hill",
  label: "Hill",
  icon: Mountain,
  say: ({ part1, part2 }) => `Part 1: ${stepsOrNoWay(part1)}. Part 2: ${stepsOrNoWay(part2)}.`,
  figures: ({ part1, part2 }) =>
    [part1, part2].map((steps, index) => ({
      label: `Part ${index + 1}`,
      value: steps == null ? "None" : formatNumber(steps),
    })),
  look,
  isContestInput: () => true,
  editor: { brushes, floor: 0, bears },
  unit: "steps",
  checkChoice: {
    label: "Part",
    choices: [
      { name: "Either part", options: {} },
      { name: "Part 1", options: { part: 1 } },
      { name: "Part 2", options: { part: 2 } },
    ],
  },
  Rules: PartChoice,
  Strategy: StrategyChoice,
  Details: Profile,
  examples,
};

import { type Point, stateOf } from "../../engine/boards.ts";
import { momentAt, type RecordedRun } from "../../engine/rat/record.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { endMarks, square } from "../../render/marks.ts";
import { mazeGround } from "../../render/maze-ground.ts";
import type { Color, Layer, Picture } from "../../render/picture.ts";
import { drawBadge, drawRat, ratSize } from "../../render/rat-figures.ts";
import {
  cheeseLayer,
  fogLayer,
  heatLayer,
  hottest,
  middleOf,
  targetLayer,
  visitsBy,
} from "../../render/rat-layers.ts";
import { wayLayer } from "../../render/way.ts";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { pointsAt, signed } from "./narration.ts";

export interface RunStyle {
  /** Thick fog hides what the rat has not seen. Unless given, it is thick until the run ends. */
  fog?: "thick" | "thin" | "none";
  heat?: boolean;
  trail?: Color;
  /** The board's ground, where the caller keeps one: a painter need not tint it again. */
  ground?: Layer;
}

/** How the overlays have a run drawn, and the best run beside it. */
export function runStyles(overlays: string[], isBest: boolean): Record<"own" | "beside", RunStyle> {
  const heat = overlays.includes("heat");
  return {
    own: { heat, fog: isBest ? "none" : overlays.includes("whole") ? "thin" : undefined },
    beside: { heat, fog: "none", trail: "otherPath" },
  };
}

// A runaway bot's whole trail would take longer than a frame to draw.
const longestTrail = 20_000;
const badgeSteps = 8;

function headingAt(actions: string, time: number): Point {
  const headings: Record<string, Point> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
  for (let at = time - 1; at >= 0; at--) if (actions[at] in headings) return headings[actions[at]];
  return headings.E;
}

function ratLayer(run: RecordedRun, time: number, { width, goals, cheese }: RatBoard): Layer {
  const { positions, carrying, takenAt } = run.record;
  const isHere = (point: Point): boolean => stateOf(point, width) === positions[time];
  return {
    draw(pen) {
      // The rat would hide the exit's usual mark.
      if (goals.some(isHere))
        pen.lines([square(...middleOf(positions[time], width), 0.48 * ratSize(pen))], {
          fill: "goal",
        });
      drawRat(pen, {
        middle: middleOf(positions[time], width),
        heading: headingAt(run.actions, time),
        carrying: carrying[time] === 1,
        onCheese: takenAt[cheese.findIndex(isHere)] > time,
        wag: time % 2 ? 1 : -1,
      });
      for (let at = time; at > Math.max(0, time - badgeSteps); at--) {
        const points = pointsAt(run, at);
        if (points > 0) return drawBadge(pen, middleOf(positions[at], width), signed(points));
      }
    },
  };
}

/** A recorded run on the board that it was played on, after `step` actions. */
export function runPicture(
  board: RatBoard,
  run: RecordedRun,
  step = Infinity,
  style: RunStyle = {},
): Picture {
  const { width, height, start, goals, cheese } = board;
  const { record, actions } = run;
  const time = Math.min(step, actions.length);
  const { fog = time < actions.length ? "thick" : "thin", heat, trail = "path" } = style;
  const { position, plan } = momentAt(run, time);
  const shows = (point: Point): boolean => fog !== "thick" || record.seenAt[stateOf(point, width)] <= time;
  const isTaken = (_piece: Point, index: number): boolean => record.takenAt[index] <= time;
  const walked = record.positions.subarray(Math.max(0, time - longestTrail), time + 1);
  const layers = [
    style.ground ?? mazeGround(board),
    fog !== "none" && fogLayer(record, time, fog === "thin"),
    heat && heatLayer(visitsBy(record, time)),
    wayLayer(walked, width, { color: trail, weight: heat ? 0.2 : 0.42 }),
    plan && wayLayer([position, ...plan.walk], width, { color: "frontier", dashed: true, weight: 0.75 }),
    endMarks(start, goals.filter(shows)),
    cheeseLayer(cheese.filter(isTaken), true),
    cheeseLayer(cheese.filter((piece, index) => shows(piece) && !isTaken(piece, index))),
    plan && plan.walk.length > 1 && targetLayer(plan.target, width),
    ratLayer(run, time, board),
  ];
  return { width, height, layers: layers.filter((layer) => !!layer) };
}

export function runLegend(run: RecordedRun, { heat }: RunStyle): LegendEntry[] {
  const entries: (LegendEntry | false | undefined)[] = [
    { label: "walked", colors: ["path"], shape: "line" },
    run.bot !== null && { label: "planned", colors: ["frontier"], shape: "dashes" },
    { label: "not seen", colors: ["fog"] },
    heat && { label: `walked 2 to ${hottest}+ times`, colors: ["floor", "heat"] },
  ];
  return entries.filter((entry) => !!entry);
}

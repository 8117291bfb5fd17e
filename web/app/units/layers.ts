import { square } from "../../render/marks.ts";
import { forEachCell, type Layer } from "../../render/picture.ts";
import { blend, ramp } from "../../render/pixels.ts";
import { arrow, distanceStops, smallestCellForArrows } from "../../render/search-layers.ts";
import { strokeWay } from "../../render/way.ts";
import type { Plan } from "./planner.ts";

/** Each place's cost to the goal as a colour, and its next step as an arrow. */
export function fieldLayer({ field }: Plan): Layer {
  const farthest = field.costs.reduce((most, cost) => (cost < Infinity ? Math.max(most, cost) : most), 1);
  const shades = ramp(distanceStops, 64);
  return {
    tint({ states, pixels }) {
      states.forEach((state, index) => {
        const shade = shades[Math.round((63 * field.costs[state]) / farthest)];
        if (shade !== undefined) pixels[index] = blend(pixels[index], shade, 140);
      });
    },
    draw(pen) {
      if (pen.scale < smallestCellForArrows) return;
      const arrows: number[][] = [];
      forEachCell(pen, (x, y) => {
        const next = field.next(x, y);
        if (next) arrows.push(...arrow([x, y], next, -0.25, 0.25));
      });
      pen.lines(arrows, { stroke: "ink", width: Math.min(1.4, pen.scale / 16), opacity: 0.6 });
    },
  };
}

/** The way of the unit's middle, with its body at both ends and a dot at each waypoint of a smooth path. */
export function unitLayer({ question: { start, size, smooth }, path }: Plan): Layer {
  const middles = Array.from(path.points.length > 0 ? path.points : start, (along) => along + size / 2);
  const bodies = [middles.slice(0, 2), middles.slice(-2)].map(([x, y]) => square(x, y, size / 2));
  return {
    draw(pen) {
      const color = path.points.length > 0 ? "path" : "wrong";
      if (size > 1) {
        pen.lines(bodies, { fill: color, opacity: 0.25 });
        pen.lines(bodies, { stroke: color, width: 2 });
      }
      strokeWay(pen, [middles], { dashed: !path.found });
      for (let at = 2; smooth && pen.scale >= 4 && at < middles.length - 2; at += 2) {
        pen.circle(middles[at], middles[at + 1], Math.min(0.3, 6 / pen.scale), {
          fill: "floor",
          stroke: "path",
          width: 2,
        });
      }
    },
  };
}

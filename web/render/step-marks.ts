import type { Point } from "../engine/boards.ts";
import { markRadius } from "./marks.ts";
import type { Color, Layer } from "./picture.ts";

/** One step as an arrow, in a ring that keeps it in sight at any zoom. A cross stands for a refused one. */
export function stepMark([x, y]: Point, [toX, toY]: Point, color: Color, crossed = false): Layer {
  return {
    draw(pen) {
      const length = Math.hypot(toX - x, toY - y);
      const [across, down] = length > 0 ? [(toX - x) / length, (toY - y) / length] : [0, 0];
      const [tipX, tipY] = [x + 0.5 + across * length, y + 0.5 + down * length];
      const size = 0.22;
      const barb = (side: number): number[] => [
        tipX - size * (across + side * down),
        tipY - size * (down - side * across),
      ];
      const head = crossed
        ? [1, -1].map((side) => [tipX - size, tipY - side * size, tipX + size, tipY + side * size])
        : [[...barb(1), tipX, tipY, ...barb(-1)]];
      const shaft = crossed ? Math.max(0, length - 0.4) : length;
      const lines = [[x + 0.5, y + 0.5, x + 0.5 + across * shaft, y + 0.5 + down * shaft], ...head];
      const width = Math.min(6, Math.max(2, pen.scale * 0.14));
      pen.lines(lines, { stroke: "floor", width: width + 4 });
      pen.lines(lines, { stroke: color, width });
      if (pen.scale >= 28) return;
      const [middleX, middleY] = length < 2 ? [(x + toX + 1) / 2, (y + toY + 1) / 2] : [x + 0.5, y + 0.5];
      const radius = Math.max(1.3, 17 / pen.scale);
      pen.circle(middleX, middleY, radius, { stroke: "floor", width: 6 });
      pen.circle(middleX, middleY, radius, { stroke: color, width: 3 });
    },
  };
}

export function walkerMark([x, y]: Point): Layer {
  return {
    draw: (pen) =>
      pen.circle(x + 0.5, y + 0.5, markRadius(pen) * 0.8, { fill: "current", stroke: "ink", width: 2 }),
  };
}

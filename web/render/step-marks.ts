import type { Point } from "../engine/boards.ts";
import { markRadius } from "./marks.ts";
import type { Color, Layer, Pen } from "./picture.ts";

// In CSS pixels.
const smallestCellForArrows = 22;
const ringRadius = 17;
const noteSize = 13;

/** A line of text on a plate, above a place or else below it, and within the part of the board in sight. */
function drawNote(pen: Pen, [x, y]: Point, clearance: number, text: string, color: Color): void {
  const size = noteSize / pen.scale;
  const [halfWidth, halfHeight] = [size * (0.3 * text.length + 0.4), size * 0.55];
  const offset = clearance + 2 * halfHeight;
  const fits = pen.right - pen.left > 2 * halfWidth + size;
  const middleX = fits
    ? Math.max(pen.left + halfWidth + size / 2, Math.min(pen.right - halfWidth - size / 2, x))
    : (pen.left + pen.right) / 2;
  const middleY = y - offset - halfHeight < pen.top ? y + offset : y - offset;
  const [left, top, right, bottom] = [
    middleX - halfWidth,
    middleY - halfHeight,
    middleX + halfWidth,
    middleY + halfHeight,
  ];
  pen.lines([[left, top, right, top, right, bottom, left, bottom]], { fill: color, stroke: color, width: 8 });
  pen.text(middleX, middleY, text, size, "floor");
}

/** One step as an arrow, or as a cross where it is illegal. Among small cells it is a ring. */
export function stepMark(
  from: Point,
  to: Point,
  color: Color,
  { crossed = false, note }: { crossed?: boolean; note?: string } = {},
): Layer {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [across, down] = length > 0 ? [(to[0] - from[0]) / length, (to[1] - from[1]) / length] : [0, 0];
  const along = (distance: number, aside = 0): Point => [
    from[0] + 0.5 + across * distance - down * aside,
    from[1] + 0.5 + down * distance + across * aside,
  ];
  const [x, y] = along(length < 2 ? length / 2 : 0.5);
  const shaft = [...along(0.3), ...along(length - 0.2)];
  const lines = crossed
    ? [
        ...(length < 2 ? [] : [shaft]),
        ...[0.17, -0.17].map((side) => [x - 0.17, y - side, x + 0.17, y + side]),
      ]
    : [shaft, [...along(length - 0.42, 0.2), ...along(length - 0.2), ...along(length - 0.42, -0.2)]];
  return {
    draw(pen) {
      const isRing = pen.scale < smallestCellForArrows;
      const radius = isRing ? Math.max(1.2, ringRadius / pen.scale) : 0.5 + Math.abs(down) / 2;
      const width = isRing ? 3 : Math.min(6, pen.scale * 0.12);
      for (const paint of [
        { stroke: "floor" as const, width: width + 4 },
        { stroke: color, width },
      ]) {
        if (isRing) pen.circle(x, y, radius, paint);
        if (!isRing || pen.scale >= 10) pen.lines(lines, paint);
      }
      if (note) drawNote(pen, [x, y], radius, note, color);
    },
  };
}

export function walkerMark([x, y]: Point): Layer {
  return {
    draw: (pen) =>
      pen.circle(x + 0.5, y + 0.5, markRadius(pen) * 0.7, { fill: "current", stroke: "ink", width: 2 }),
  };
}

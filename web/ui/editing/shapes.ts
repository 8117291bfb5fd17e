import type { Point } from "../../engine/boards.ts";
import type { Size } from "../../render/view.ts";
import type { Shape } from "./tools.ts";

/** Points from one place to another, close enough together to miss no cell and no thin wall. */
export function trailBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const count = Math.ceil(Math.hypot(toX - fromX, toY - fromY) * 4);
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  });
}

export function trailOf(shape: Exclude<Shape, "free">, from: Point, to: Point): Point[] {
  const corners: Point[] =
    shape === "line" ? [from, to] : [from, [to[0], from[1]], to, [from[0], to[1]], from];
  return [from, ...corners.slice(1).flatMap((corner, index) => trailBetween(corners[index], corner))];
}

/** The states under a trail, the latest last. Each touches the one before by a side, so a drawn wall is tight. */
export function statesUnder(trail: Point[], size: number, { width, height }: Size): number[] {
  const states = new Set<number>();
  const reach = size >> 1;
  const stamp = (middleX: number, middleY: number): void => {
    for (let y = Math.max(0, middleY - reach); y <= Math.min(height - 1, middleY + reach); y++) {
      for (let x = Math.max(0, middleX - reach); x <= Math.min(width - 1, middleX + reach); x++) {
        if (Math.hypot(x - middleX, y - middleY) <= size / 2) states.add(y * width + x);
      }
    }
  };
  let before: Point | undefined;
  for (const place of trail) {
    const [x, y] = place.map(Math.floor);
    if (before?.[0] === x && before[1] === y) continue;
    if (before && before[0] !== x && before[1] !== y) stamp(x, before[1]);
    stamp(x, y);
    before = [x, y];
  }
  return [...states];
}

import type { Point } from "../engine/boards.ts";
import type { Pen } from "./picture.ts";

const pink = "#f29aa8";
const eye = "#15181d";

/** Turns an outline, given as pairs of ahead and aside, to a heading, and puts it at a place. */
function placer([x, y]: Point, [across, down]: Point, size: number): (...outline: number[]) => number[] {
  return (...outline) =>
    outline.map((_, index) => {
      const [ahead, aside] = outline.slice(index & ~1);
      return index & 1
        ? y + (down * ahead + across * aside) * size
        : x + (across * ahead - down * aside) * size;
    });
}

/** A wedge with holes, `size` cells wide. Once taken, it leaves a pale likeness. */
export function drawCheese(pen: Pen, middle: Point, size: number, taken = false): void {
  const at = placer(middle, [1, 0], size);
  const width = Math.max(0.8, (size * pen.scale) / 22);
  const wedge = at(-0.46, -0.04, 0.18, -0.38, 0.36, -0.28, 0.46, -0.12, 0.46, 0.3, -0.46, 0.36, -0.46, -0.04);
  if (taken) {
    pen.lines([wedge], { fill: "floor" });
    pen.lines([wedge], { fill: "cheese", opacity: 0.22 });
    return pen.lines([wedge], { stroke: "cheese", width: 1.5 * width, dash: [2 * width, 2.6 * width] });
  }
  pen.lines([wedge], { fill: "cheese", stroke: "rind", width });
  if (size * pen.scale < 14) return;
  pen.lines([at(-0.46, -0.04, 0.46, -0.12)], { stroke: "rind", width: 0.7 * width });
  for (const [x, y, radius] of [
    [-0.22, 0.17, 0.08],
    [0.06, 0.06, 0.055],
    [0.27, 0.15, 0.075],
  ]) {
    pen.circle(...(at(x, y) as Point), radius * size, { fill: "rind", opacity: 0.55 });
  }
}

// A drop, pointed at the nose.
const body = Array.from({ length: 24 }, (_, index) => {
  const angle = (index / 12) * Math.PI;
  return [0.04 + 0.5 * Math.cos(angle), 0.33 * Math.sin(angle) * Math.sin(angle / 2) ** 0.55];
}).flat();

export interface RatPose {
  middle: Point;
  heading: Point;
  carrying: boolean;
  /** It stands on a piece, which is shown at its nose. */
  onCheese: boolean;
  /** The side to which its tail curls: 1 or -1. */
  wag: number;
}

/** In cells. The rat stays large enough to find at any zoom. */
export function ratSize({ scale }: Pen): number {
  return Math.max(1.1, 22 / scale);
}

/** The rat from above. */
export function drawRat(pen: Pen, { middle, heading, carrying, onCheese, wag }: RatPose): void {
  const size = ratSize(pen);
  const pixels = size * pen.scale;
  const at = placer(middle, heading, size);
  const spot = (ahead: number, aside: number): Point => at(ahead, aside) as Point;
  const tail = Array.from({ length: 9 }, (_, part) => [
    -0.42 - part * 0.062,
    wag * 0.1 * Math.sin(part * 0.62),
  ]);
  pen.lines([at(...tail.flat())], { stroke: "floor", width: pixels / 14 + 2 });
  pen.lines([at(...tail.flat())], { stroke: pink, width: pixels / 14 });
  pen.lines([at(...body)], { fill: "floor", stroke: "floor", width: 3 });
  pen.lines([at(...body)], { fill: "fur" });
  for (const side of [-1, 1]) {
    const whiskers = [at(0.36, side * 0.27, 0.43, side * 0.06, 0.54, side * 0.26)];
    pen.lines(whiskers, { stroke: "ink", width: pixels / 60, opacity: 0.7 });
    pen.circle(...spot(0.1, side * 0.22), 0.125 * size, { fill: pink, stroke: "fur", width: pixels / 22 });
    pen.circle(...spot(0.31, side * 0.075), 0.035 * size, { fill: eye });
  }
  pen.circle(...spot(0.53, 0), 0.052 * size, { fill: pink });
  if (carrying) drawCheese(pen, spot(-0.2, 0), 0.56 * size);
  if (onCheese) drawCheese(pen, spot(0.62, 0), 0.6 * size);
}

/** A few characters in a pill, above a cell or else below it. */
export function drawBadge(pen: Pen, [x, y]: Point, text: string): void {
  const pixel = 1 / pen.scale;
  const half = (text.length * 3.6 - 3) * pixel;
  const rise = Math.max(0.7, 18 * pixel) + 10 * pixel;
  const top = y - rise - 10 * pixel < pen.top ? y + rise : y - rise;
  const left = Math.max(pen.left + half + 10 * pixel, Math.min(pen.right - half - 10 * pixel, x));
  const pill = [[left - half, top, left + half, top]];
  pen.lines(pill, { stroke: "floor", width: 22 });
  pen.lines(pill, { stroke: "start", width: 19 });
  pen.text(left, top, text, 12 * pixel, "floor");
}

import { type Color, colorIn, type Layer, type Pen, type Samples } from "./picture.ts";
import { toPixel } from "./pixels.ts";

export interface WayStyle {
  color?: Color;
  dashed?: boolean;
  /** Multiplies the usual thickness. */
  weight?: number;
}

/** The parts of a way that are in sight, by their corners. */
function linesInSight(states: ArrayLike<number>, width: number, pen: Pen): number[][] {
  const lines: number[][] = [];
  let line: number[] | undefined;
  for (let index = 1; index < states.length; index++) {
    const [from, to] = [states[index - 1], states[index]];
    const [fromX, fromY, toX, toY] = [from % width, (from / width) | 0, to % width, (to / width) | 0];
    const outside =
      Math.max(fromX, toX) < pen.left ||
      Math.min(fromX, toX) >= pen.right ||
      Math.max(fromY, toY) < pen.top ||
      Math.min(fromY, toY) >= pen.bottom;
    if (outside) line = undefined;
    else if (!line) lines.push((line = [fromX + 0.5, fromY + 0.5, toX + 0.5, toY + 0.5]));
    else {
      const before = states[index - 2];
      if (to - from === from - before && toX - fromX === fromX - (before % width)) line.length -= 2;
      line.push(toX + 0.5, toY + 0.5);
    }
  }
  return lines;
}

function plot(states: ArrayLike<number>, width: number, samples: Samples, color: Color): void {
  const { left, top, right, bottom, stride, columns, pixels } = samples;
  const pixel = toPixel(colorIn(samples.palette, color));
  for (let index = 0; index < states.length; index++) {
    const x = states[index] % width;
    const y = (states[index] / width) | 0;
    if (x < left || x >= right || y < top || y >= bottom) continue;
    pixels[(((y - top) / stride) | 0) * columns + (((x - left) / stride) | 0)] = pixel;
  }
}

/** Lines with a pale edge, which read on any ground. */
export function strokeWay(
  pen: Pen,
  lines: number[][],
  { color = "path", dashed, weight = 1 }: WayStyle,
): void {
  const thickness = Math.min(9, Math.max(2, pen.scale * (pen.crowded ? 0.1 : 0.3))) * weight;
  pen.lines(lines, { stroke: "floor", width: thickness + 2, opacity: 0.8 });
  const dash = dashed ? [thickness * 0.8, thickness * 1.8] : undefined;
  pen.lines(lines, { stroke: color, width: thickness, dash });
}

/** A way through a grid, cell by cell. */
export function wayLayer(states: ArrayLike<number>, width: number, style: WayStyle = {}): Layer {
  // A line with thousands of corners takes longer than a frame, and from afar it is a blot.
  const isPlotted = (scale: number): boolean => states.length > 6000 && scale < 4;
  return {
    tint(samples) {
      if (isPlotted(samples.scale)) plot(states, width, samples, style.color ?? "path");
    },
    draw(pen) {
      if (isPlotted(pen.scale)) return;
      strokeWay(pen, linesInSight(states, width, pen), style);
    },
  };
}

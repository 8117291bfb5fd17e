import type { ColorName, Palette } from "./palette.ts";

/** Whole cells, from `left` and `top` up to but not including `right` and `bottom`. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells in sight, or an even choice of them where there are more cells than pixels. */
export interface Samples extends Region {
  columns: number;
  rows: number;
  /** Cells from one sample to the next. */
  stride: number;
  /** CSS pixels for each cell. */
  scale: number;
  /** For each sample, its cell as `y × width + x`. */
  states: Uint32Array;
  pixels: Int32Array;
  palette: Palette;
}

export type Color = ColorName | `#${string}`;

export interface Paint {
  fill?: Color;
  stroke?: Color;
  /** In CSS pixels, as is `dash`. */
  width?: number;
  dash?: number[];
  opacity?: number;
}

/** Draws on a canvas or into SVG. Places and sizes are in cells, and the middle of the first is (0.5, 0.5). */
export interface Pen extends Region {
  /** CSS pixels for each cell. */
  scale: number;
  /** Each line is `x, y, x, y…`. With a fill, the lines are closed. */
  lines(lines: number[][], paint: Paint): void;
  circle(x: number, y: number, radius: number, paint: Paint): void;
  text(x: number, y: number, text: string, size: number, color: Color): void;
}

/** Every layer tints the cells, in order; then every layer draws. */
export interface Layer {
  tint?(samples: Samples): void;
  draw?(pen: Pen): void;
}

export interface Picture {
  width: number;
  height: number;
  layers: Layer[];
}

export function colorIn(palette: Palette, color: Color): string {
  return palette[color as ColorName] ?? color;
}

export function forEachCell(
  { left, top, right, bottom }: Region,
  visit: (x: number, y: number) => void,
): void {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y);
}

export function sample(
  width: number,
  region: Region,
  stride: number,
  scale: number,
  palette: Palette,
): Samples {
  const columns = Math.ceil((region.right - region.left) / stride);
  const rows = Math.ceil((region.bottom - region.top) / stride);
  const states = new Uint32Array(columns * rows);
  for (let row = 0, index = 0; row < rows; row++) {
    const first = (region.top + Math.floor(row * stride)) * width + region.left;
    for (let column = 0; column < columns; column++) states[index++] = first + ((column * stride) | 0);
  }
  return { ...region, columns, rows, stride, scale, states, pixels: new Int32Array(states.length), palette };
}

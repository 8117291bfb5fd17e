import type { ColorName, Palette } from "./palette.ts";

/** Whole cells, from `left` and `top` up to but not including `right` and `bottom`. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The cells in sight, or a choice of them where there are too many. */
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
  /** Numbers fill the corners of the cells, so marks, lines and labels keep out of their way. */
  crowded?: boolean;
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
  /** CSS pixels kept free on each side, for the labels of axes. */
  gutter?: number;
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
  // An even choice would beat against a maze's lattice of walls, so each sample strays within its own box.
  const stray = (index: number, factor: number): number =>
    stride === 1 ? 0 : (Math.imul(Math.imul(index, index + 1) ^ (index >> 5), factor) >>> 0) / 2 ** 32;
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const x = Math.min(region.right - 1, region.left + (column + stray(index, 0x9e3779b1)) * stride);
      const y = Math.min(region.bottom - 1, region.top + (row + stray(index, 0x85ebca6b)) * stride);
      states[index] = (y | 0) * width + (x | 0);
    }
  }
  return { ...region, columns, rows, stride, scale, states, pixels: new Int32Array(states.length), palette };
}

import type { Layer } from "./picture.ts";

/** CSS pixels that the numbers take beside the board. */
export const axesGutter = 26;

/** Numbers the columns below a board and the rows at its left, as closely as they can be read. */
export function axesLayer(height: number): Layer {
  return {
    draw(pen) {
      const every = [1, 2, 5, 10, 20, 50, 100, 200].find((cells) => cells * pen.scale >= 24) ?? 500;
      const [size, gap] = [Math.max(12, Math.min(20, pen.scale / 5)) / pen.scale, axesGutter / 2 / pen.scale];
      const first = (cell: number): number => Math.ceil(cell / every) * every;
      for (let x = first(pen.left); x < pen.right; x += every)
        pen.text(x + 0.5, height + gap, `${x}`, size, "ink");
      for (let y = first(pen.top); y < pen.bottom; y += every) pen.text(-gap, y + 0.5, `${y}`, size, "ink");
    },
  };
}

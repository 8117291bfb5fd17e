import type { GridBoard } from "../engine/boards.ts";
import { forEachCell, type Layer, type Pen } from "./picture.ts";
import { blend, toPixel } from "./pixels.ts";

export const eastSide = 1;
export const southSide = 2;

export function drawFrame(pen: Pen, width: number, height: number, thickness = 1): void {
  pen.lines([[0, 0, width, 0, width, height, 0, height, 0, 0]], { stroke: "wall", width: thickness });
}

function drawGrid(pen: Pen): void {
  const lines: number[][] = [];
  for (let x = pen.left; x <= pen.right; x++) lines.push([x, pen.top, x, pen.bottom]);
  for (let y = pen.top; y <= pen.bottom; y++) lines.push([pen.left, y, pen.right, y]);
  pen.lines(lines, { stroke: "wall", opacity: 0.11 });
}

function drawSides(pen: Pen, width: number, sides: Uint8Array, thickness: number): void {
  const lines: number[][] = [];
  forEachCell(pen, (x, y) => {
    if (sides[y * width + x] & eastSide) lines.push([x + 1, y, x + 1, y + 1]);
    if (sides[y * width + x] & southSide) lines.push([x, y + 1, x + 1, y + 1]);
  });
  pen.lines(lines, { stroke: "wall", width: thickness });
}

/** Walls, floor and entry costs. */
export function mazeGround({ width, height, cells, sides }: GridBoard): Layer {
  return {
    tint({ states, pixels, palette, scale }) {
      const [wall, floor, cost] = [palette.wall, palette.floor, palette.cost].map(toPixel);
      const shades = Int32Array.from({ length: 10 }, (_, cell) =>
        cell === 0 ? wall : blend(floor, cost, cell === 1 ? 0 : 8 + 24 * (cell - 1)),
      );
      for (let index = 0; index < states.length; index++) pixels[index] = shades[cells[states[index]]];
      if (!sides || scale >= 4) return;
      states.forEach((state, index) => {
        pixels[index] = blend(pixels[index], wall, 60 * ((sides[state] & eastSide) + (sides[state] >> 1)));
      });
    },
    draw(pen) {
      if (pen.scale >= 9) drawGrid(pen);
      const thickness = sides ? Math.max(1, pen.scale / 9) : 1;
      if (sides && pen.scale >= 4) drawSides(pen, width, sides, thickness);
      drawFrame(pen, width, height, thickness);
    },
  };
}

/** Writes in each cell that has something to say, once cells are large enough to read. */
export function cellLabels(width: number, labelOf: (state: number) => string | undefined): Layer {
  return {
    draw(pen) {
      if (pen.scale < 20) return;
      forEachCell(pen, (x, y) => {
        const label = labelOf(y * width + x);
        if (!label) return;
        if (pen.crowded) {
          pen.circle(x + 0.78, y + 0.78, 0.16, { fill: "floor", stroke: "cost" });
          pen.text(x + 0.78, y + 0.78, label, 0.22, "ink");
        } else pen.text(x + 0.5, y + 0.5, label, Math.min(0.42, 15 / pen.scale), "ink");
      });
    },
  };
}

import type { GridBoard } from "../engine/boards.ts";
import { drawFrame } from "./maze-ground.ts";
import { forEachCell, type Layer, type Pen } from "./picture.ts";
import { blend, ramp, toPixel } from "./pixels.ts";

export const terrainStops: `#${string}`[] = [
  "#7fae8e",
  "#b5cb9a",
  "#e6dfa8",
  "#dfbd8a",
  "#c09a7d",
  "#d9cdc6",
  "#ffffff",
];

const sunlight = toPixel("#fffbe8");
const shadow = toPixel("#27324a");

/** Fine lines part cells one height apart, and bold ones those that are more. */
function drawContours(pen: Pen, { width, height, cells }: GridBoard): void {
  const [gentle, steep]: number[][][] = [[], []];
  const part = (here: number, next: number, line: () => number[]): void => {
    if (here !== next) (Math.abs(here - next) > 1 ? steep : gentle).push(line());
  };
  forEachCell(pen, (x, y) => {
    const state = y * width + x;
    if (x + 1 < width) part(cells[state], cells[state + 1], () => [x + 1, y, x + 1, y + 1]);
    if (y + 1 < height) part(cells[state], cells[state + width], () => [x, y + 1, x + 1, y + 1]);
  });
  pen.lines(gentle, { stroke: "ink", width: 0.7, opacity: 0.14 });
  pen.lines(steep, { stroke: "ink", width: Math.min(2, pen.scale / 9), opacity: 0.5 });
}

/** Heights as the colours of a relief map, lit from the top left. */
export function hillGround(board: GridBoard): Layer {
  const { width, height, cells } = board;
  return {
    tint({ states, pixels, palette }) {
      const floor = toPixel(palette.floor);
      const dimming = (floor & 0xff) < 128 ? 120 : 0;
      const shades = ramp(terrainStops, 26).map((shade) => blend(shade, floor, dimming));
      for (let index = 0; index < states.length; index++) {
        const state = states[index];
        const x = state % width;
        const across = cells[x + 1 < width ? state + 1 : state] - cells[x > 0 ? state - 1 : state];
        const down =
          cells[state + width < cells.length ? state + width : state] -
          cells[state >= width ? state - width : state];
        const slope = across + down;
        const strength = Math.min(80, 17 * Math.sqrt(Math.abs(slope))) | 0;
        pixels[index] = blend(shades[cells[state]], slope > 0 ? sunlight : shadow, strength);
      }
    },
    draw(pen) {
      if (pen.scale >= 5) drawContours(pen, board);
      drawFrame(pen, width, height);
    },
  };
}

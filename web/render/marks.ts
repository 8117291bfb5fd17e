import type { Point } from "../engine/boards.ts";
import type { Color, Layer, Pen } from "./picture.ts";
import { blend, toPixel } from "./pixels.ts";
import { colorIn } from "./picture.ts";

export function square(x: number, y: number, half: number): number[] {
  return [x - half, y - half, x + half, y - half, x + half, y + half, x - half, y + half, x - half, y - half];
}

/** A radius in cells that keeps a mark in sight at any zoom. */
export function markRadius(pen: Pen): number {
  if (pen.crowded) return 0.19;
  return Math.max(0.42, Math.min(8 / pen.scale, (pen.right - pen.left) / 50));
}

/** The start is round and a goal is square, so that neither depends on colour. */
export function endMarks(start: Point | null, goals: Point[]): Layer {
  return {
    draw(pen) {
      const radius = markRadius(pen);
      const letter = (x: number, y: number, text: string): void => {
        if (radius * pen.scale >= 5.5) pen.text(x + 0.5, y + 0.5, text, radius * 1.25, "floor");
      };
      for (const [x, y] of goals) {
        pen.lines([square(x + 0.5, y + 0.5, radius * 0.92)], { fill: "goal", stroke: "floor", width: 1.5 });
        letter(x, y, "E");
      }
      if (!start) return;
      pen.circle(start[0] + 0.5, start[1] + 0.5, radius, { fill: "start", stroke: "floor", width: 1.5 });
      letter(...start, "S");
    },
  };
}

export function cellOutline([x, y]: Point, color: Color = "ink"): Layer {
  return {
    draw(pen) {
      const outline = [square(x + 0.5, y + 0.5, Math.max(0.5, 4 / pen.scale))];
      pen.lines(outline, { stroke: "floor", width: 4 });
      pen.lines(outline, { stroke: color, width: 2 });
    },
  };
}

/** Washes the cells whose entry in `mask` is not 0, with a strength from 0 to 256. */
export function wash(mask: Uint8Array, color: Color, strength: number): Layer {
  return {
    tint({ states, pixels, palette }) {
      const over = toPixel(colorIn(palette, color));
      for (let index = 0; index < states.length; index++) {
        if (mask[states[index]]) pixels[index] = blend(pixels[index], over, strength);
      }
    },
  };
}

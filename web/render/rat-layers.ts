import { type Point, pointOf } from "../engine/boards.ts";
import type { RatRecord } from "../engine/rat/record.ts";
import { markRadius } from "./marks.ts";
import type { Layer } from "./picture.ts";
import { blend, toPixel } from "./pixels.ts";
import { drawCheese } from "./rat-figures.ts";

export function middleOf(state: number, width: number): Point {
  const [x, y] = pointOf(state, width);
  return [x + 0.5, y + 0.5];
}

export function cheeseLayer(pieces: Point[], taken = false): Layer {
  return {
    draw(pen) {
      const size = markRadius(pen) * 2.3;
      for (const [x, y] of pieces) {
        if (x >= pen.left && x < pen.right && y >= pen.top && y < pen.bottom)
          drawCheese(pen, [x + 0.5, y + 0.5], size, taken);
      }
    },
  };
}

/** Covers what the rat has not yet seen. Thin fog lets the maze show through. */
export function fogLayer({ seenAt }: RatRecord, time: number, thin: boolean): Layer {
  return {
    tint({ states, pixels, palette }) {
      const fog = toPixel(palette.fog);
      for (let index = 0; index < states.length; index++) {
        if (seenAt[states[index]] > time) pixels[index] = thin ? blend(pixels[index], fog, 150) : fog;
      }
    },
  };
}

/** For each cell, how often the rat has entered it by a time. */
export function visitsBy({ positions, seenAt }: RatRecord, time: number): Uint32Array {
  const visits = new Uint32Array(seenAt.length);
  for (let at = 0; at <= time; at++) if (positions[at] !== positions[at - 1]) visits[positions[at]]++;
  return visits;
}

export const hottest = 6;

/** Cells walked more than once, the stronger the more often. */
export function heatLayer(visits: Uint32Array): Layer {
  return {
    tint({ states, pixels, palette }) {
      const heat = toPixel(palette.heat);
      for (let index = 0; index < states.length; index++) {
        const again = Math.min(visits[states[index]], hottest) - 1;
        if (again > 0) pixels[index] = blend(pixels[index], heat, 20 + (236 * again) / (hottest - 1));
      }
    },
  };
}

export function targetLayer(state: number, width: number): Layer {
  return {
    draw(pen) {
      const [[x, y], radius] = [middleOf(state, width), markRadius(pen) * 1.25];
      pen.circle(x, y, radius, { stroke: "floor", width: 5 });
      pen.circle(x, y, radius, { stroke: "frontier", width: 2.5 });
    },
  };
}

import type { StateTrace } from "../../engine/trace.ts";
import { type Color, forEachCell, type Layer } from "../../render/picture.ts";
import { blend, ramp, toPixel } from "../../render/pixels.ts";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { formatNumber } from "../../ui/wording.ts";

/** For each cell, how many of its states a search has reached, and whether it has expanded any. */
export interface Counts {
  reached: Uint32Array;
  isExpanded: Uint8Array;
  most: number;
}

const smallestCellForCounts = 20;
const shadeCount = 16;
const crowded = "backwardFrontier" satisfies Color;

export function countStates(
  { places, reachedAt, expandedAt }: StateTrace,
  cellCount: number,
  step: number,
  isCounted: (state: number) => boolean,
): Counts {
  const [reached, isExpanded] = [new Uint32Array(cellCount), new Uint8Array(cellCount)];
  let most = 0;
  for (let state = 0; state < places.length; state++) {
    if (reachedAt[state] > step || !isCounted(state)) continue;
    most = Math.max(most, ++reached[places[state]]);
    if (expandedAt[state] <= step) isExpanded[places[state]] = 1;
  }
  return { reached, isExpanded, most };
}

/** The more states of a cell are reached, the deeper its shade. */
export function countShades({ reached, isExpanded, most }: Counts, strength = 150): Layer {
  return {
    tint({ states, pixels, palette }) {
      const shades = ramp([palette.expanded, palette[crowded]], shadeCount);
      const [frontier, wall] = [palette.frontier, palette.wall].map(toPixel);
      // While few states are reached, a second one should not look like the most there can be.
      const shadePerState = (shadeCount - 1) / Math.max(3, most - 1);
      states.forEach((cell, index) => {
        if (!reached[cell]) return;
        const shade = isExpanded[cell] ? shades[Math.round((reached[cell] - 1) * shadePerState)] : frontier;
        // A wall that may be broken has states too, and must still look like a wall.
        const cover = pixels[index] === wall ? 50 : isExpanded[cell] ? strength : 205;
        pixels[index] = blend(pixels[index], shade, cover);
      });
    },
  };
}

/** The count in the top left corner of each cell that has several states. */
export function countLabels({ reached, isExpanded }: Counts, width: number): Layer {
  return {
    draw(pen) {
      if (pen.scale < smallestCellForCounts) return;
      const size = Math.min(0.36, 11 / pen.scale);
      forEachCell(pen, (x, y) => {
        const cell = y * width + x;
        if (reached[cell] < 2) return;
        const text = reached[cell] < 1000 ? `${reached[cell]}` : `${Math.round(reached[cell] / 1000)}k`;
        const middle = size * (0.2 + 0.29 * text.length);
        pen.text(x + middle, y + 0.62 * size, text, size, isExpanded[cell] ? "ink" : "floor");
      });
    },
  };
}

export function countLegend({ most }: Counts): LegendEntry {
  return most > 1
    ? { label: `1 to ${formatNumber(most)} states reached`, colors: ["expanded", crowded] }
    : { label: "expanded", colors: ["expanded"] };
}

import { type Point, pointOf } from "../engine/boards.ts";
import { labelAt, never, type TraceView } from "../engine/trace.ts";
import { square } from "./marks.ts";
import { forEachCell, type Layer } from "./picture.ts";
import { blend, ramp, toPixel } from "./pixels.ts";
import { sampledTrace } from "./sampled-trace.ts";

export const distanceStops: `#${string}`[] = ["#fdf0a6", "#9fdc8f", "#4fbfae", "#4a92c4", "#7a68b8"];

/** The number of the round that made a step, from 0; -1 in a search of one round. */
export function roundAt({ roundStarts }: Pick<TraceView, "roundStarts">, step: number): number {
  return roundStarts.length < 2
    ? -1
    : Math.max(
        0,
        roundStarts.findLastIndex((start) => start < step),
      );
}

function expandedInRound(trace: TraceView, step: number): Uint8Array | undefined {
  const round = roundAt(trace, step);
  if (round < 0) return undefined;
  const expanded = new Uint8Array(trace.reachedAt.length);
  for (let index = trace.roundStarts[round]; index < step; index++) expanded[trace.order[index]] = 1;
  return expanded;
}

/** The frontier and the expanded cells at a step. Those of earlier rounds are paler. */
export function progressLayer(trace: TraceView, step: number, strength = 150): Layer {
  return {
    tint({ states, pixels, palette }) {
      const shades = Int32Array.from(
        [palette.expanded, palette.backward, palette.frontier, palette.backwardFrontier],
        toPixel,
      );
      const { rows, reachedAt, expandedAt, backward } = sampledTrace(trace, states);
      const inRound = expandedInRound(trace, step);
      const hasHalves = backward.length > 0;
      for (let index = 0; index < states.length; index++) {
        const row = rows[index];
        if (reachedAt[row] > step) continue;
        const half = hasHalves ? backward[row] : 0;
        pixels[index] =
          expandedAt[row] > step
            ? blend(pixels[index], shades[2 + half], 205)
            : blend(
                pixels[index],
                shades[half],
                inRound && !inRound[states[index]] ? strength >> 2 : strength,
              );
      }
    },
  };
}

/** A round interval that parts distances up to `farthest` into about a dozen bands. */
export function contourInterval(farthest: number): number {
  const rough = Math.max(1, farthest / 12);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((multiple) => power * multiple >= rough) ?? 10);
}

export function distanceLayer(trace: TraceView, step: number, width: number, farthest: number): Layer {
  const interval = contourInterval(farthest);
  const bandOf = (state: number): number =>
    trace.expandedAt[state] <= step ? Math.floor(trace.cost[state] / interval) : -1;
  return {
    tint({ states, pixels, palette }) {
      const floor = toPixel(palette.floor);
      const shades = ramp(distanceStops, Math.floor(farthest / interval) + 1).map((shade) =>
        blend(shade, floor, (floor & 0xff) < 128 ? 130 : 20),
      );
      const { rows, expandedAt, cost } = sampledTrace(trace, states);
      for (let index = 0; index < states.length; index++) {
        if (expandedAt[rows[index]] > step) continue;
        pixels[index] = shades[Math.min(Math.floor(cost[rows[index]] / interval), shades.length - 1)];
      }
    },
    draw(pen) {
      if (pen.scale < 3) return;
      const lines: number[][] = [];
      forEachCell(pen, (x, y) => {
        const state = y * width + x;
        const band = bandOf(state);
        if (band < 0) return;
        const parts = (next: number): boolean => bandOf(next) >= 0 && bandOf(next) !== band;
        if (x + 1 < width && parts(state + 1)) lines.push([x + 1, y, x + 1, y + 1]);
        if (parts(state + width)) lines.push([x, y + 1, x + 1, y + 1]);
      });
      pen.lines(lines, { stroke: "ink", opacity: 0.6 });
    },
  };
}

export const smallestCellForArrows = 10;
export const smallestCellForNumbers = 30;

/** The lines of an arrow that points from one cell to another. `tail` and `tip` count from the first's middle. */
export function arrow([x, y]: Point, [toX, toY]: Point, tail: number, tip: number): number[][] {
  const length = Math.hypot(toX - x, toY - y);
  const [across, down] = [(toX - x) / length, (toY - y) / length];
  const along = (ahead: number, aside: number): number[] => [
    x + 0.5 + across * ahead - down * aside,
    y + 0.5 + down * ahead + across * aside,
  ];
  return [
    [...along(tail, 0), ...along(tip, 0)],
    [...along(tip - 0.16, 0.12), ...along(tip, 0), ...along(tip - 0.16, -0.12)],
  ];
}

export function parentsLayer(trace: TraceView, step: number, width: number): Layer {
  return {
    draw(pen) {
      if (pen.scale < smallestCellForArrows) return;
      const lines: number[][] = [];
      forEachCell(pen, (x, y) => {
        const parent = labelAt(trace, y * width + x, step)?.parent ?? never;
        if (parent !== never) lines.push(...arrow([x, y], pointOf(parent, width), 0.12, 0.62));
      });
      pen.lines(lines, { stroke: "ink", width: Math.min(1.6, pen.scale / 14), opacity: 0.7 });
    },
  };
}

/** g at the top left of each cell, h at the top right, and f below them. */
export function numbersLayer(trace: TraceView, step: number, width: number): Layer {
  const short = (value: number): string => String(Number(value.toFixed(value < 100 ? 1 : 0)));
  return {
    draw(pen) {
      if (pen.scale < smallestCellForNumbers) return;
      forEachCell(pen, (x, y) => {
        const state = y * width + x;
        const label = labelAt(trace, state, step);
        if (!label) return;
        const isCurrent = step < trace.order.length && state === trace.order[step - 1];
        const color = isCurrent ? "#1d2530" : trace.expandedAt[state] > step ? "floor" : "ink";
        if (trace.estimateWeight === 0) return pen.text(x + 0.27, y + 0.21, short(label.g), 0.26, color);
        pen.text(x + 0.23, y + 0.19, short(label.g), 0.2, color);
        pen.text(x + 0.77, y + 0.19, short(label.h), 0.2, color);
        pen.text(x + 0.25, y + 0.8, short(label.f), 0.25, color);
      });
    },
  };
}

export function currentLayer(state: number, width: number): Layer {
  const [x, y] = pointOf(state, width);
  return {
    draw: (pen) =>
      pen.lines([square(x + 0.5, y + 0.5, Math.max(0.5, 4 / pen.scale))], {
        fill: "current",
        stroke: "ink",
        width: 1.5,
      }),
  };
}

/** A layer that makes room for the numbers, once the cells are large enough to show them. */
export function besideNumbers(layer: Layer): Layer {
  return { ...layer, draw: (pen) => layer.draw?.({ ...pen, crowded: pen.scale >= smallestCellForNumbers }) };
}

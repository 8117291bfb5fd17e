import { type Point, pointOf } from "../../engine/boards.ts";
import type { Facets } from "../../engine/rules.ts";
import { markRadius, square } from "../../render/marks.ts";
import type { Layer } from "../../render/picture.ts";
import { wayLayer, type WayStyle } from "../../render/way.ts";

/** The cells of a walk, with what the walker holds at each. */
export interface HeldWalk {
  states: ArrayLike<number>;
  facets?: Facets;
}

const smallestCellForLanes = 12;
const smallestCellForSigns = 14;

/** One stay in a cell. A walk that comes to a cell again passes beside its earlier self. */
interface Visit {
  cell: number;
  at: Point;
  waits: boolean;
}

function visitsOf(states: ArrayLike<number>, width: number): Visit[] {
  const visits: Visit[] = [];
  const byCell = new Map<number, Visit[]>();
  for (const cell of Array.from(states)) {
    if (visits.at(-1)?.cell === cell) visits.at(-1)!.waits = true;
    else {
      const visit = { cell, at: pointOf(cell, width), waits: false };
      visits.push(visit);
      byCell.set(cell, [...(byCell.get(cell) ?? []), visit]);
    }
  }
  const isShared = (visit?: Visit): boolean => visit !== undefined && byCell.get(visit.cell)!.length > 1;
  visits.forEach((visit, index) => {
    const ofCell = byCell.get(visit.cell)!;
    // A mere crossing needs no lanes.
    const runsAlongside = isShared(visits[index - 1]) || isShared(visits[index + 1]);
    const gap = runsAlongside ? Math.min(0.34, 0.8 / ofCell.length) : 0;
    const shift = 0.5 + (ofCell.indexOf(visit) - (ofCell.length - 1) / 2) * gap;
    visit.at = [visit.at[0] + shift, visit.at[1] + shift];
  });
  return visits;
}

/** The walk in stretches that do not cross themselves, so that each can bridge those before it. */
function stretchesOf(visits: Visit[]): number[][] {
  const stretches: number[][] = [];
  const cells = new Set<number>();
  visits.forEach(({ cell, at }, index) => {
    if (index === 0 || cells.has(cell)) {
      cells.clear();
      stretches.push(visits.slice(Math.max(0, index - 2), index).flatMap((before) => before.at));
    }
    cells.add(cell);
    stretches.at(-1)!.push(...at);
  });
  return stretches;
}

function arrowhead([fromX, fromY]: Point, [toX, toY]: Point, size: number): number[] {
  const length = Math.hypot(toX - fromX, toY - fromY);
  const [across, down] = [(size * (toX - fromX)) / length, (size * (toY - fromY)) / length];
  const [x, y] = [(fromX + toX - across) / 2, (fromY + toY - down) / 2];
  return [x + 1.3 * across, y + 1.3 * down, x - down, y + across, x + down, y - across];
}

/** A way that may come back on itself: with lanes, bridges, arrows for its heading and a ring where it waits. */
export function walkLayer(states: ArrayLike<number>, width: number, style: WayStyle = {}): Layer {
  const { color = "path", dashed, weight = 1 } = style;
  const plain = wayLayer(states, width, style);
  if (dashed || states.length === 0) return plain;
  const visits = visitsOf(states, width);
  return {
    tint: plain.tint,
    draw(pen) {
      if (pen.scale < smallestCellForLanes) return plain.draw?.(pen);
      const thickness = Math.max(1.5, Math.min(6, pen.scale * (pen.crowded ? 0.07 : 0.14)) * weight);
      stretchesOf(visits).forEach((line, index) => {
        // The pale edge begins a cell later, or it would cut the stretch before.
        pen.lines([line.slice(index > 0 ? 2 : 0)], { stroke: "floor", width: thickness + 3, opacity: 0.85 });
        pen.lines([line], { stroke: color, width: thickness });
      });
      if (pen.scale < smallestCellForSigns) return;
      const size = (1.5 + thickness) / pen.scale;
      const heads = visits.flatMap(({ at }, index) =>
        index % 2 === 1 ? [arrowhead(visits[index - 1].at, at, size)] : [],
      );
      pen.lines(heads, { fill: color });
      for (const { at, waits } of visits)
        if (waits) pen.circle(...at, 1.2 * size, { fill: "floor", stroke: color, width: 0.7 * thickness });
    },
  };
}

/** The cells at which one of these facets changes, in turn. */
function changesIn({ states, facets }: HeldWalk, ...names: (keyof Facets)[]): number[] {
  return Array.from(states).filter(
    (_, index) => index > 0 && names.some((name) => facets?.[name]?.[index] !== facets?.[name]?.[index - 1]),
  );
}

/** Opens the walls that a walk breaks. */
export function breachLayer(walk: HeldWalk, width: number): Layer {
  const corners = changesIn(walk, "breaks").map((cell) => pointOf(cell, width));
  const outlines = corners.map(([x, y]) => square(x + 0.5, y + 0.5, 0.4));
  return {
    draw: (pen) => pen.lines(outlines, { fill: "shortest", stroke: "floor", width: 1.5, dash: [3, 4] }),
  };
}

/** Numbers the keys and the stops in the order in which a walk takes them. */
export function pickUpLayer(walk: HeldWalk, width: number): Layer {
  const corners = changesIn(walk, "keys", "stops").map((cell) => pointOf(cell, width));
  return {
    draw(pen) {
      const radius = Math.max(0.2, 7.5 / pen.scale);
      if (pen.crowded || radius > 2) return;
      corners.forEach(([x, y], index) => {
        const aside = 0.55 * markRadius(pen) + 0.7 * radius;
        const at: Point = [x + 0.5 + aside, y + 0.5 - aside];
        pen.circle(...at, radius, { fill: "ink", stroke: "floor" });
        pen.text(...at, `${index + 1}`, 1.25 * radius, "floor");
      });
    },
  };
}

import { type LockBoard, pointOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { endMarks, square } from "../../render/marks.ts";
import { drawFrame } from "../../render/maze-ground.ts";
import { forEachCell, type Layer, type Pen } from "../../render/picture.ts";
import { toPixel } from "../../render/pixels.ts";
import type { Size } from "../../render/view.ts";
import { wayLayer, type WayStyle } from "../../render/way.ts";
import { asAsked } from "../../ui/editing/named-ends.ts";
import type { Look } from "../../ui/kind.ts";
import { cellOf, codeOf, rowWheels, sizeOf, toGrid } from "./map.ts";

const arcShares = Array.from({ length: 21 }, (_, index) => index / 20);
const mostArcs = 3000;

/** A turn as a line. A long one bows towards the middle of the map, clear of the cells that it leaps. */
function arc(from: number, to: number, { width, height }: Size): number[] {
  const [[x, y], [toX, toY]] = [pointOf(from, width), pointOf(to, width)];
  const length = Math.hypot(toX - x, toY - y);
  const bow = length > 1 ? Math.min(0.4 + length / 7, Math.min(width, height) / 2.5) : 0;
  const [across, down] = y === toY ? [0, y < height / 2 ? bow : -bow] : [x < width / 2 ? bow : -bow, 0];
  return arcShares.flatMap((share) => {
    const swell = 4 * share * (1 - share);
    return [x + 0.5 + (toX - x) * share + across * swell, y + 0.5 + (toY - y) * share + down * swell];
  });
}

function drawTurns(pen: Pen, size: Size, turns: [from: number, to: number][], style: WayStyle): void {
  const { color = "path", dashed, weight = 1 } = style;
  const width = Math.min(5, Math.max(2.5, pen.scale * 0.12)) * weight;
  const arcs = turns.map(([from, to]) => arc(from, to, size));
  pen.lines(arcs, { stroke: "floor", width: width + 2, opacity: 0.8 });
  pen.lines(arcs, { stroke: color, width, dash: dashed ? [width, 2 * width] : undefined });
  for (const line of arcs) {
    pen.circle(line.at(-2)!, line.at(-1)!, (width + 1.5) / pen.scale, { fill: color, stroke: "floor" });
  }
}

function way(size: Size, states: ArrayLike<number>, style: WayStyle = {}): Layer {
  if (states.length > mostArcs) return wayLayer(states, size.width, style);
  const turns = Array.from(states, (state, at): [number, number] => [states[at - 1], state]).slice(1);
  return { draw: (pen) => drawTurns(pen, size, turns, style) };
}

/** The turns that can be made from one code. */
export function neighboursLayer(size: Size, state: number, neighbours: Uint32Array): Layer {
  const turns = Array.from(neighbours, (next): [number, number] => [state, next]);
  return { draw: (pen) => drawTurns(pen, size, turns, { color: "otherPath", weight: 0.65 }) };
}

/** Rules off the cells, their blocks, the blocks' blocks and so on, each more firmly than the last. */
function drawBlocks(pen: Pen, { width, height }: Size, symbols: number): void {
  let opacity = 0.11;
  for (let side = 1; side < width; side *= symbols) {
    if (side * pen.scale < 9) continue;
    const lines: number[][] = [];
    const first = (cell: number): number => Math.ceil(cell / side) * side;
    for (let x = first(pen.left); x <= pen.right; x += side) lines.push([x, pen.top, x, pen.bottom]);
    for (let y = first(pen.top); y <= pen.bottom; y += side) lines.push([pen.left, y, pen.right, y]);
    pen.lines(lines, { stroke: "wall", opacity: side > 1 ? (opacity += 0.14) : opacity });
  }
  drawFrame(pen, width, height);
}

function ground(board: LockBoard, cells: Uint8Array, size: Size): Layer {
  return {
    tint({ states, pixels, palette }) {
      const shades = [toPixel(palette.wall), toPixel(palette.floor)];
      for (let index = 0; index < states.length; index++) pixels[index] = shades[cells[states[index]]];
    },
    draw(pen) {
      drawBlocks(pen, size, board.symbols);
      // From afar a dead end is less than a pixel, and would be lost.
      if (pen.scale >= 3 || board.deadends.length > mostArcs) return;
      const middles = board.deadends.map((code) => cellOf(board, code));
      const squares = middles.map(([x, y]) => square(x + 0.5, y + 0.5, 1.5 / pen.scale));
      pen.lines(squares, { fill: "wall" });
    },
  };
}

const gutter = 20;
const labelSize = 11;

/** Beside the map, what the codes in each band of rows or columns share. Zoomed in, on a strip over its edge. */
function drawAxes(pen: Pen, board: LockBoard, { width, height }: Size, free: number): void {
  const [rows, side, pixel] = [rowWheels(board), board.symbols ** free, 1 / pen.scale];
  const shared = (state: number, first: number, end?: number): string => {
    const wheels = codeOf(board, state).slice(first, end);
    return wheels.slice(0, wheels.length - free).padEnd(wheels.length, "·");
  };
  const thickness = gutter * pixel;
  const right = pen.left > 0 ? pen.left + 1 + thickness : 0;
  const top = pen.bottom < height ? pen.bottom - 1 - thickness : height;
  const strip = (x: number, y: number, toX: number, toY: number): void =>
    pen.lines([[x, y, toX, y, toX, toY, x, toY]], { fill: "floor" });
  if (pen.left > 0) strip(pen.left, pen.top, right, pen.bottom);
  if (pen.bottom < height) strip(pen.left, top, pen.right, pen.bottom);
  for (let x = Math.floor(pen.left / side) * side; x < pen.right; x += side)
    pen.text(x + side / 2, top + 9 * pixel, shared(x, rows), labelSize * pixel, "ink");
  for (let y = Math.floor(pen.top / side) * side; side < height && y < pen.bottom; y += side)
    pen.text(right - thickness / 2, y + side / 2, shared(y * width, 0, rows), labelSize * pixel, "ink");
}

/** Each cell's code where it fits, and from farther off, axes. */
function labels(board: LockBoard, cells: Uint8Array, size: Size): Layer {
  const wheels = board.start.length;
  return {
    draw(pen) {
      const pixel = 1 / pen.scale;
      if (pen.scale < 8 * wheels + 14) {
        let free = 0;
        while (board.symbols ** free * pen.scale < 4 * wheels) free++;
        if (board.symbols ** free < size.width) drawAxes(pen, board, size, free);
      } else if (!pen.crowded) {
        forEachCell(pen, (x, y) => {
          const state = y * size.width + x;
          pen.text(
            x + 0.5,
            y + 10 * pixel,
            codeOf(board, state),
            labelSize * pixel,
            cells[state] ? "ink" : "floor",
          );
        });
      }
    },
  };
}

export function look(own: LockBoard, options: SolveOptions): Look {
  const board = asAsked(own, options);
  const size = sizeOf(board);
  const { cells, start, goals } = toGrid(board);
  return {
    ...size,
    gutter,
    ground: ground(board, cells, size),
    labels: labels(board, cells, size),
    marks: [endMarks(start, goals)],
    way: (states, style) => way(size, states, style),
    legend: [{ label: "dead end", colors: ["wall"] }],
    describe(state) {
      const code = codeOf(board, state);
      const roles = [
        code === board.start && "start",
        code === board.target && "target",
        !cells[state] && "dead end",
      ];
      return [code, ...roles.filter(Boolean)].join(", ");
    },
  };
}

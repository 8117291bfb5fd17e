import type { TilesBoard } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { square } from "../../render/marks.ts";
import type { Pen, Picture } from "../../render/picture.ts";
import type { Drawing } from "../../ui/kind.ts";
import { asAsked, tilesIn } from "./position.ts";

interface Frame {
  tiles: number[];
  caption: string;
  /** The tile that has just slid. */
  slid?: number;
}

/** A longer way shows its beginning and its end. */
const mostFrames = 96;
const gap = 1;

function drawFrame(pen: Pen, left: number, top: number, { width, height }: TilesBoard, frame: Frame): void {
  for (const [cell, tile] of frame.tiles.entries()) {
    const [x, y] = [left + (cell % width) + 0.5, top + Math.floor(cell / width) + 0.5];
    const hasSlid = tile === frame.slid;
    pen.lines([square(x, y, 0.46)], { fill: tile === 0 ? "grid" : hasSlid ? "path" : "expanded" });
    if (tile > 0) pen.text(x, y, String(tile), 0.55, hasSlid ? "floor" : "ink");
  }
  pen.text(left + width / 2, top + height + 0.4, frame.caption, 0.42, "ink");
}

/** Positions in rows, as in a comic strip. Only the first `shown` are drawn, but all have their room. */
function stripOf(board: TilesBoard, frames: Frame[], shown = frames.length): Picture {
  const [across, down] = [board.width + gap, board.height + gap];
  const columns = Math.min(frames.length, Math.ceil(Math.sqrt((1.6 * frames.length * down) / across)));
  const draw = (pen: Pen): void => {
    const [width, height] = [columns * across, Math.ceil(frames.length / columns) * down + gap / 2];
    pen.lines([[0, 0, width, 0, width, height + gap / 2, 0, height + gap / 2]], { fill: "floor" });
    for (const [index, frame] of frames.slice(0, shown).entries())
      drawFrame(
        pen,
        (index % columns) * across + gap / 2,
        Math.floor(index / columns) * down + gap / 2,
        board,
        frame,
      );
  };
  return {
    width: columns * across,
    height: Math.ceil(frames.length / columns) * down + gap,
    layers: [{ draw }],
  };
}

function framesOf(names: string[]): Frame[] {
  const places = [...names.keys()].filter((index) => index < mostFrames - 1 || index === names.length - 1);
  return places.map((index) => {
    const tiles = tilesIn(names[index]);
    return index === 0
      ? { tiles, caption: "Start" }
      : { tiles, caption: String(index), slid: tiles[tilesIn(names[index - 1]).indexOf(0)] };
  });
}

/** The puzzle beside its target; once solved, every position of the solution, which a film lays out in turn. */
export function drawingOf(own: TilesBoard, options: SolveOptions): Drawing {
  const board = asAsked(own, options);
  const ends = [
    { tiles: board.tiles, caption: "Start" },
    { tiles: board.target, caption: "Target" },
  ];
  return {
    pictureOf(search) {
      if (!search || search.traced.names.length < 2) return stripOf(board, ends);
      const frames = framesOf(search.traced.names);
      const share = search.step / search.traced.trace.order.length;
      return stripOf(board, frames, 1 + Math.floor(share * (frames.length - 1)));
    },
    legend: (isSolved) => (isSolved ? [{ label: "the tile that slid", colors: ["path"] }] : []),
  };
}

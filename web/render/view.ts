import type { Region } from "./picture.ts";

export interface Size {
  width: number;
  height: number;
  /** CSS pixels kept free on each side of a board. */
  gutter?: number;
  /** Of a window: the most CSS pixels that a cell takes before any zoom. */
  largestCell?: number;
}

/** What part of a board is in sight, whatever the size of the window: so several windows can share one. */
export interface View {
  /** The middle, as a share of the board's width and height. */
  x: number;
  y: number;
  /** 1 fits the whole board. */
  zoom: number;
}

/** A cell's corner (x, y) lies at the CSS pixel (left + x × scale, top + y × scale). */
export interface Placement {
  left: number;
  top: number;
  scale: number;
}

export const wholeBoard: View = { x: 0.5, y: 0.5, zoom: 1 };

/** From this many device pixels on, a cell takes a whole number of them, so that walls are evenly thick. */
export const smallestCrispCell = 4;

const largestFittedCell = 72;
const largestCell = 160;

function fittedScale(board: Size, window: Size): number {
  const fitWithin = (margin: number): number =>
    Math.min((window.width - 2 * margin) / board.width, (window.height - 2 * margin) / board.height);
  // A small window spares its margin, unless the cells are so small that the marks stick out of them.
  const isTight = Math.min(window.width, window.height) < 400 && fitWithin(2) >= 6;
  const fit = fitWithin(board.gutter ?? (isTight ? 2 : 10));
  return Math.max(1e-4, Math.min(fit, window.largestCell ?? largestFittedCell));
}

export function place(view: View, board: Size, window: Size, density = 1): Placement {
  const free = fittedScale(board, window) * view.zoom * density;
  const scale = (free >= smallestCrispCell ? Math.floor(free) : free) / density;
  const snap = (pixels: number): number => Math.round(pixels * density) / density;
  return {
    left: snap(window.width / 2 - view.x * board.width * scale),
    top: snap(window.height / 2 - view.y * board.height * scale),
    scale,
  };
}

export function inSight({ left, top, scale }: Placement, board: Size, window: Size): Region {
  const within = (cells: number, most: number): number => Math.max(0, Math.min(most, cells));
  return {
    left: within(Math.floor(-left / scale), board.width),
    top: within(Math.floor(-top / scale), board.height),
    right: within(Math.ceil((window.width - left) / scale), board.width),
    bottom: within(Math.ceil((window.height - top) / scale), board.height),
  };
}

/** A board that fits stays where it is: a finger has no button to bring it back. */
export function panned(view: View, board: Size, window: Size, across: number, down: number): View {
  if (view.zoom === 1) return view;
  const scale = fittedScale(board, window) * view.zoom;
  const onBoard = (share: number): number => Math.max(0, Math.min(1, share));
  return {
    x: onBoard(view.x - across / (board.width * scale)),
    y: onBoard(view.y - down / (board.height * scale)),
    zoom: view.zoom,
  };
}

/** Zooms so that what lies at the window's pixel (x, y) stays there. */
export function zoomed(view: View, board: Size, window: Size, factor: number, x: number, y: number): View {
  const zoom = Math.max(1, Math.min(view.zoom * factor, largestCell / fittedScale(board, window)));
  if (zoom === 1) return wholeBoard;
  const shrink = 1 - zoom / view.zoom;
  const [across, down] = [(x - window.width / 2) * shrink, (y - window.height / 2) * shrink];
  return panned({ ...view, zoom }, board, window, across, down);
}

/** The view, moved if need be so that no room is left beside a board that could fill its window. */
export function covering(view: View, board: Size, window: Size): View {
  const scale = fittedScale(board, window) * view.zoom;
  const inside = (share: number, cells: number, pixels: number): number => {
    const half = Math.min(0.5, (pixels / 2 - 10) / (cells * scale));
    return Math.max(half, Math.min(1 - half, share));
  };
  return {
    ...view,
    x: inside(view.x, board.width, window.width),
    y: inside(view.y, board.height, window.height),
  };
}

/** The view, moved if need be so that a cell is in sight. */
export function showing(view: View, board: Size, window: Size, x: number, y: number): View {
  const { left, top, scale } = place(view, board, window);
  const excess = (pixel: number, length: number): number => {
    const margin = Math.min(length / 3, Math.max(2 * scale, 100));
    return Math.max(margin, Math.min(length - margin, pixel)) - pixel;
  };
  const across = excess(left + (x + 0.5) * scale, window.width);
  const down = excess(top + (y + 0.5) * scale, window.height);
  if (view.zoom === 1 || (across === 0 && down === 0)) return view;
  return covering(panned(view, board, window, across, down), board, window);
}

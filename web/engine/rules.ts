/**
 * What states hold besides their cells, with a number for each state. A facet is there only where a rule
 * uses it.
 */
export interface Facets {
  /** 0 to 3 for north, east, south and west; 4 to 7 for the diagonals, clockwise from north-east; 8 for none. */
  heading?: Uint32Array;
  /** The moves in a line so far. Without `maxRun` it stops at `minRun`. */
  run?: Uint32Array;
  /** A bit for each key that is held, from a. */
  keys?: Uint32Array;
  /** A bit for each stop that was visited, in row order. */
  stops?: Uint32Array;
  /** The walls that were entered. */
  breaks?: Uint32Array;
  /** The moves so far, modulo the hazards' period. */
  time?: Uint32Array;
  /** From 0, on a walk to and fro. */
  leg?: Uint32Array;
}

/** A hazard and its lane. `hazardAt` tells where it is. */
export interface Hazard {
  /** 0 to 3 for north, east, south and west. */
  direction: number;
  first: number;
  stride: number;
  length: number;
  offset: number;
}

export interface Hazards {
  /** The moves after which all are back where they began. */
  period: number;
  hazards: Hazard[];
}

/** The cell of a hazard after so many moves, as `y × width + x`. */
export function hazardAt({ first, stride, length, offset }: Hazard, time: number): number {
  return first + stride * ((offset + time) % length);
}

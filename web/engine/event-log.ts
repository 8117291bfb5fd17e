import type { Facets } from "./rules.ts";

/** What happened in a row of a log. `backward` is added for the half of a search that runs from the goal. */
export const events = { reach: 0, expand: 1, reopen: 2, round: 3, backward: 4 } as const;

/** A search as it happened, a row for each event. The engine, a user's program and a pasted log all write it. */
export interface EventLog {
  events: Uint8Array;
  states: Uint32Array;
  parents: Uint32Array;
  /** A state's cost so far; for a round, its bound or -1. */
  costs: Float32Array;
  estimates: Float32Array;
  /** The place of each row's state. Empty where states are their own places. */
  places: Uint32Array;
}

/** A log with what it takes to draw it. */
export interface Recording {
  log: EventLog;
  placeCount: number;
  /** By state. */
  facets?: Facets;
  /** A state's priority is `costWeight × g + estimateWeight × h`. */
  costWeight: number;
  estimateWeight: number;
  /** The search ran from both ends. */
  hasHalves?: boolean;
}

function joined<Column extends Uint8Array | Uint32Array | Float32Array>(
  Type: new (length: number) => Column,
  parts: Column[],
): Column {
  const column = new Type(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    column.set(part, filled);
    filled += part.length;
  }
  return column;
}

export function joinLogs(parts: EventLog[]): EventLog {
  const all = <Name extends keyof EventLog>(name: Name): EventLog[Name][] => parts.map((part) => part[name]);
  return {
    events: joined(Uint8Array, all("events")),
    states: joined(Uint32Array, all("states")),
    parents: joined(Uint32Array, all("parents")),
    costs: joined(Float32Array, all("costs")),
    estimates: joined(Float32Array, all("estimates")),
    places: joined(Uint32Array, all("places")),
  };
}

/** A copy of the log's first rows. */
export function headOf(log: EventLog, rows: number): EventLog {
  return {
    events: log.events.slice(0, rows),
    states: log.states.slice(0, rows),
    parents: log.parents.slice(0, rows),
    costs: log.costs.slice(0, rows),
    estimates: log.estimates.slice(0, rows),
    places: log.places.slice(0, rows),
  };
}

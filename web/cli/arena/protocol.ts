import type { Observation, RatAction, RatCell, RatRules } from "../../engine/rat/types.ts";
import { sentenceCase } from "../../ui/wording.ts";

export const directions = { N: "north", E: "east", S: "south", W: "west" } as const;
export const deeds = { g: "grab", e: "eat", d: "drop", s: "smell", x: "exit" } as const;

export type Direction = (typeof directions)[keyof typeof directions];

export interface Cell {
  type: string;
  surroundings: Record<Direction, string>;
}

export type ActionReply = { success: boolean; cell: Cell } | { distance: number | null };

export interface MazeEntry {
  id: string;
  dimensions: { horizontal: number; vertical: number };
  numberOfCheese: number;
}

export interface ListedAction {
  actionId: number;
  timeTs: string;
  actionType: string;
  position: { x: number; y: number };
  success: boolean;
  actionData: { direction?: string; distance?: number | null } | null;
}

export interface ActionList {
  /** The newest first, so the start is last. */
  actions: ListedAction[];
  score: number;
}

/** The title of the 403 that answers a rat that has left the maze, even one that only looks around. */
export const alreadyExited = "Already exited";

/** The arena's own addition to the contest's API: all that one rat has been told, so that a client can catch up. */
export interface History {
  rules?: Partial<RatRules>;
  /** The view from the start. */
  opening: Cell;
  actions: { action: RatAction; reply: ActionReply }[];
  score: number;
}

/** Counts a rat's actions from 1. With it, the arena refuses a request that has been overtaken by its own repeat. */
export const actionNumberHeader = "X-Action-Number";

export function isMove(action: RatAction): action is keyof typeof directions {
  return action in directions;
}

export function verbOf(action: RatAction): string {
  return isMove(action) ? "move" : deeds[action];
}

export type View = Pick<Observation, "here" | Direction>;

export function cellOf({ here, north, east, south, west }: View): Cell {
  const name = sentenceCase;
  return {
    type: name(here),
    surroundings: { north: name(north), east: name(east), south: name(south), west: name(west) },
  };
}

export function viewOf({ type, surroundings: { north, east, south, west } }: Cell): View {
  const name = (written: string): RatCell => written.toLowerCase() as RatCell;
  return { here: name(type), north: name(north), east: name(east), south: name(south), west: name(west) };
}

export function replyTo(action: RatAction, observation: Observation): ActionReply {
  if (action === "s") return { distance: observation.smelled };
  return { success: observation.success, cell: cellOf(observation) };
}

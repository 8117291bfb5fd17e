/** A state as a search holds it. */
export interface Visit {
  state: number;
  place: number;
  name: string;
  /** What the state holds besides its place, such as keys. */
  detail: string;
  g: number;
  h: number;
  f: number;
  isBackward: boolean;
  parent?: { name: string; g: number };
}

/** A neighbour, as it would be queued by the move that is looked at. */
export interface NeighbourLook extends Visit {
  /** The cost of the way there that the search knew before. */
  knownCost?: number | null;
  wasExpanded: boolean;
  isQueued: boolean;
}

export interface Queue {
  /** The first sixty at most, in the order in which they would leave. */
  head: Visit[];
  length: number;
}

/** One step in slow motion. It takes the head of `before`. Step 0 takes nothing, and queues the starts. */
export interface StepReplay {
  before: Queue;
  after: Queue;
  isGoal: boolean;
  looks: NeighbourLook[];
  bound?: number | null;
}

export const breakEvents = ["reached", "expanded", "improved"] as const;
export type BreakEvent = (typeof breakEvents)[number];

/** The queue that a step's two questions are about, and the marks of the replies so far. */
export interface MarkedStep {
  queue: Queue;
  choice?: {
    mark: "right" | "fair-tie" | "lost-tie" | "ranks-later" | "not-queued";
    isRight: boolean;
    chosen?: Visit | null;
  };
  cost?: { mark: "right" | "gave-priority" | "gave-estimate" | "wrong-cost"; isRight: boolean };
}

/** The part of a puzzle that one search looks at. Costs are whole numbers, of which `one` reads as 1. */
export interface SearchedGraph {
  nodes: { name: string; moves: [node: number, cost: number][]; h: number; isGoal: boolean }[];
  starts: number[];
  one: number;
}

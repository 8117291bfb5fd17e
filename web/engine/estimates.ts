/** A node whose h is above its least cost to a goal. */
export interface InadmissibleNode {
  kind: "inadmissible";
  node: string;
  state: number;
  h: number;
  /** The least cost from the node to a goal. */
  cost: number;
  reason: string;
}

/** An edge along which h falls by more than the edge costs. */
export interface InconsistentEdge {
  kind: "inconsistent";
  from: string;
  to: string;
  /** Its index among the board's edges. */
  edge: number;
  cost: number;
  /** h(from) − h(to). */
  drop: number;
  reason: string;
}

/** The verdict on a graph's h. A consistent h is also 0 at each goal, and so is admissible. */
export interface Estimates {
  admissible: boolean;
  consistent: boolean;
  faults: (InadmissibleNode | InconsistentEdge)[];
}

import { unwrap } from "../native.ts";
import type { JobContext } from "./job.ts";
import type { Question } from "./solving.ts";

/** One way that a search tried to a state. `parent` and the steps may be `never`. */
export interface TreeNode {
  name: string;
  place: number;
  /** What the state holds besides its place. */
  holding: string;
  parent: number;
  g: number;
  h: number;
  round: number;
  bornAt: number;
  expandedAt: number;
  /** The step from which the search knows a way there that is as good. */
  duplicateFrom: number;
}

/** The first few hundred nodes of the search tree. */
export function searchTree(
  { open }: JobContext,
  { board, options }: Question,
): { nodes: TreeNode[]; isCut: boolean } {
  const { module, native } = open(board);
  return unwrap(module.searchTree(native, options));
}

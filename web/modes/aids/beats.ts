import type { NeighbourLook, Queue, StepReplay, Visit } from "../../engine/teaching.ts";
import { formatCost } from "../../ui/wording.ts";
import { type Method, rankLetter, usesStack } from "./code/method.ts";

/** One line's worth of a step. */
export interface Beat {
  role: "start" | "take" | "test" | "look" | "improve" | "queue";
  sentence: string;
  /** The neighbour in hand. */
  look?: NeighbourLook;
  /** The neighbours that this step has yet to queue. */
  pending: NeighbourLook[];
}

export type Naming = (visit: Visit) => string;

export function describeRank(method: Method, { g, h, f }: Visit): string {
  const letter = rankLetter(method);
  if (letter !== "f") return `${letter} = ${formatCost(f)}`;
  const weight = method.estimateWeight === 1 ? "" : `${method.estimateWeight} × `;
  return `f = ${formatCost(g)} + ${weight}${formatCost(h)} = ${formatCost(f)}`;
}

function verdictOn({ knownCost, wasExpanded, isQueued, g }: NeighbourLook, { family }: Method): string {
  if (knownCost == null) return "it is new.";
  if (family === "dfs") return wasExpanded ? "it is done already." : "it is not done yet.";
  if (family === "bfs") return "it has been reached before.";
  if (isQueued) return `${formatCost(g)} is less than its g of ${formatCost(knownCost)}.`;
  return wasExpanded
    ? "it is done already."
    : `${formatCost(g)} is no less than its g of ${formatCost(knownCost)}.`;
}

export function beatsOf(
  { before, looks, isGoal, bound }: StepReplay,
  method: Method,
  nameOf: Naming,
): Beat[] {
  const [here] = before.head;
  const store = usesStack(method) ? "stack" : "queue";
  if (!here) return [{ role: "start", sentence: `The ${store} holds where the search begins.`, pending: [] }];
  let pending = looks.filter(({ isQueued }) => isQueued);
  const beats: Beat[] = [];
  const add = (role: Beat["role"], sentence: string, look?: NeighbourLook): void =>
    void beats.push({ role, sentence, look, pending });
  add("take", `Take ${nameOf(here)} from the ${store}, with ${describeRank(method, here)}.`);
  if (method.family === "bidirectional") add("test", "A better meeting is still possible.");
  else add("test", isGoal ? `${nameOf(here)} is a goal: stop.` : `${nameOf(here)} is not a goal.`);
  for (const look of looks) {
    const name = nameOf(look);
    add("look", `Look at ${name}: ${verdictOn(look, method)}`, look);
    if (!look.isQueued) continue;
    const sum = `${formatCost(here.g)} + ${formatCost(look.g - here.g)} = ${formatCost(look.g)}`;
    add("improve", `The g of ${name} becomes ${sum}.`, look);
    pending = pending.slice(1);
    const rank = describeRank(method, look);
    if (bound != null && look.f > bound + 1e-9)
      add("queue", `${name} has ${rank}, beyond the bound of ${formatCost(bound)}: it is left out.`, look);
    else add("queue", `${usesStack(method) ? "Push" : "Queue"} ${name}, with ${rank}.`, look);
  }
  return beats;
}

/** The queue partway through a step: as it will be at the end, with the pending states as they were before. */
export function queueAt({ before, after, looks }: StepReplay, { pending }: Beat, method: Method): Queue {
  if (pending.length === 0) return after;
  const isPending = ({ state }: Visit): boolean => pending.some((look) => look.state === state);
  const waiting = before.head.slice(1);
  const queuedSoFar = looks.filter((look) => look.isQueued && !isPending(look));
  const isFresh = ({ state }: Visit): boolean => queuedSoFar.some((look) => look.state === state);
  const head = after.head.filter((visit) => !isPending(visit));
  const restored = waiting.filter(isPending);
  const removed = after.head.length - head.length;
  for (const visit of restored) {
    const earlier = waiting.slice(0, waiting.indexOf(visit)).map(({ state }) => state);
    const isAhead = (other: Visit): boolean =>
      isFresh(other) ? usesStack(method) || other.f < visit.f : earlier.includes(other.state);
    head.splice(head.findLastIndex(isAhead) + 1, 0, visit);
  }
  const isWhole = after.head.length === after.length;
  const unseen = pending.filter(({ knownCost }) => knownCost == null).length;
  return { head, length: after.length - (isWhole ? removed - restored.length : unseen) };
}

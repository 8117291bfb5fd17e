import type { MarkedStep, Visit } from "../../engine/teaching.ts";
import { formatCost } from "../../ui/wording.ts";
import { describeRank, type Naming } from "../aids/beats.ts";
import { type Method, rankLetter, usesStack } from "../aids/code/method.ts";

const tieRules: Record<string, string> = {
  "nearest-goal": "the one nearest the goal, and then the first on the board",
  oldest: "the oldest",
  newest: "the newest",
  alphabetical: "the first in the alphabet",
};

function whyFirst(next: Visit, chosen: Visit, method: Method, nameOf: Naming): string {
  if (method.family === "bfs") return `${nameOf(next)} joined the queue before ${nameOf(chosen)}.`;
  if (usesStack(method)) return `${nameOf(next)} was pushed after ${nameOf(chosen)}, and lies on top.`;
  // The sum behind the next one's rank would give away its g, which is asked for next.
  const rank = `${rankLetter(method)} = ${formatCost(next.f)}`;
  return `${nameOf(chosen)} has ${describeRank(method, chosen)}, and ${nameOf(next)} only ${rank}.`;
}

export function explainChoice(
  { queue, choice }: MarkedStep,
  reply: string,
  method: Method,
  nameOf: Naming,
): string {
  const [next] = queue.head;
  const [name, chosen] = [nameOf(next), choice?.chosen];
  if (!choice || !chosen)
    return `No: ${reply} is not waiting in the ${usesStack(method) ? "stack" : "queue"}, so it cannot be taken. ${name} is next.`;
  if (choice.mark === "right") return `Right: ${name} is next.`;
  if (choice.mark === "fair-tie")
    return `Right: ${nameOf(chosen)} ties with ${name}. This search goes on with ${name}.`;
  if (choice.mark === "lost-tie" && method.family === "bestFirst")
    return `No: ${nameOf(chosen)} ties with ${name}, and the rule for ties takes ${tieRules[method.tieBreak]}. ${name} is next.`;
  return `No: ${whyFirst(next, chosen, method, nameOf)} ${name} is next.`;
}

export function explainCost({ queue, cost }: MarkedStep, reply: string, nameOf: Naming): string {
  const [next] = queue.head;
  const { g, parent } = next;
  const sum = parent
    ? `${nameOf(next)} was reached from ${nameOf({ ...next, name: parent.name, detail: "" })}, so g = ${formatCost(parent.g)} + ${formatCost(g - parent.g)} = ${formatCost(g)}.`
    : `The search begins at ${nameOf(next)}, so g = 0.`;
  if (cost?.mark === "gave-priority") return `No: ${reply} is its f, and g is the cost so far alone. ${sum}`;
  if (cost?.mark === "gave-estimate") return `No: ${reply} is its h, and g is the cost so far. ${sum}`;
  return `${cost?.isRight ? "Right" : `No, not ${reply}`}: ${sum}`;
}

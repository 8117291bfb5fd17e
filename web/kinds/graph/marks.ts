import type { GraphBoard } from "../../engine/boards.ts";
import { events } from "../../engine/event-log.ts";
import type { Estimates } from "../../engine/estimates.ts";
import type { Traced } from "../../engine/jobs/solving.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { labelAt, wayOfStep } from "../../engine/trace.ts";
import type { Color } from "../../render/picture.ts";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { formatCost } from "../../ui/wording.ts";
import type { Marks } from "./picture.ts";

export function endMarks({ nodes, start, goals }: GraphBoard, { from, to }: SolveOptions): Marks {
  const indexOf = (name: unknown): number => nodes.findIndex((other) => other === name);
  return { start: indexOf(from ?? start), goals: (to ? [to] : goals).map(indexOf) };
}

export function searchMarks({ trace, result }: Traced, step: number, hidesWaiting = false): Marks {
  const isOver = step >= trace.order.length;
  // A node that was reopened waits in the queue again, which the log alone can tell.
  const waits = new Map<number, boolean>();
  for (let row = 0, steps = 0; row < trace.log.events.length; row++) {
    const isExpansion = trace.log.events[row] % events.backward === events.expand;
    if (isExpansion && ++steps > step) break;
    waits.set(trace.log.states[row], !isExpansion);
  }
  const fillOf = (node: number): Color | undefined => {
    if (!isOver && trace.order[step - 1] === node) return "current";
    if (!waits.has(node)) return undefined;
    if (trace.backward[node]) return waits.get(node) ? "backwardFrontier" : "backward";
    return waits.get(node) ? "frontier" : "expanded";
  };
  const tagOf = (node: number): string | undefined => {
    const label = hidesWaiting && waits.get(node) ? undefined : labelAt(trace, node, step);
    return label && `g ${formatCost(label.g)}`;
  };
  const way = isOver ? result.states : step > 0 ? wayOfStep(trace, step) : [];
  return { fillOf, tagOf, ways: [{ nodes: way, color: "path" }] };
}

export function faultMarks(estimates: Estimates | undefined): Marks {
  const faults = estimates?.faults ?? [];
  return {
    faultyNodes: faults.flatMap((fault) => (fault.kind === "inadmissible" ? [fault.state] : [])),
    faultyEdges: faults.flatMap((fault) => (fault.kind === "inconsistent" ? [fault.edge] : [])),
  };
}

export function legendOf({ faultyNodes = [], faultyEdges = [] }: Marks): LegendEntry[] {
  const entries: (LegendEntry | false)[] = [
    { label: "start", colors: ["start"], shape: "dot" },
    { label: "goal", colors: ["goal"], shape: "dot" },
    faultyNodes.length > 0 && { label: "! h is too high", colors: ["wrong"], shape: "dot" },
    faultyEdges.length > 0 && { label: "h drops by more than the cost", colors: ["wrong"], shape: "line" },
  ];
  return entries.filter((entry) => !!entry);
}

import { pointOf, stateOf } from "../../engine/boards.ts";
import type { MazelabError } from "../../engine/errors.ts";
import { momentAt, type RecordedRun } from "../../engine/rat/record.ts";
import type { BestRun, LedgerItem, RatBoard, RatRun } from "../../engine/rat/types.ts";
import { sayError } from "../../modes/search/SearchAnswer.tsx";
import { counted, formatNumber } from "../../ui/wording.ts";

export const directions: Record<string, string> = { N: "north", E: "east", S: "south", W: "west" };

const deeds: Record<string, { done: string; failed: string; item?: LedgerItem }> = {
  g: { done: "Picked up a piece", failed: "Could not pick anything up" },
  e: { done: "Ate a piece", failed: "Found nothing to eat", item: "eaten" },
  d: { done: "Delivered a piece", failed: "Could not deliver", item: "delivered" },
  x: { done: "Left by the exit", failed: "Found no exit here", item: "exit" },
};

export function signed(points: number): string {
  return (points > 0 ? "+" : points < 0 ? "−" : "") + formatNumber(Math.abs(points));
}

/** What the action that ended at a time earned, before its cost. */
export function pointsAt({ actions, record, ledger }: RecordedRun, time: number): number {
  const item = deeds[actions[time - 1]]?.item;
  return item && record.successes[time] ? ledger[item].price : 0;
}

function sayAction(run: RecordedRun, time: number): string {
  const action = run.actions[time - 1];
  const { success, smelled } = momentAt(run, time);
  if (time === 0) return "At the start";
  if (action in directions) return `${success ? "Moved" : "Bumped into a wall to the"} ${directions[action]}`;
  if (action === "s")
    return smelled === null ? "Smelled nothing" : `Smelled cheese ${counted(smelled, "step")} away`;
  const points = pointsAt(run, time);
  return success ? deeds[action].done + (points ? `: ${signed(points)}` : "") : deeds[action].failed;
}

/** What the rat has just done, and where it is heading and why. */
export function describeMoment(run: RecordedRun, time: number, width: number): string {
  const { plan, position } = momentAt(run, time);
  const done = `${sayAction(run, time)}.`;
  if (time === run.actions.length && run.over && !run.exited) return `${done} No action is left.`;
  if (!plan) return done;
  const way = plan.walk.length > 0 ? `, ${counted(plan.walk.length, "step")} planned` : "";
  const heading =
    plan.target === position ? "" : ` Heading for (${pointOf(plan.target, width).join(", ")})${way}.`;
  return `${done} ${plan.reason.text}.${heading}`;
}

/** What the rat sees, for a player who cannot see the board. */
export function describeSurroundings(board: RatBoard, { position: [x, y], record }: RecordedRun): string {
  const { width, height, cells, goals, cheese } = board;
  const at = (across: number, down: number): string => {
    const state = stateOf([across, down], width);
    if (across < 0 || down < 0 || across >= width || down >= height || !cells[state]) return "wall";
    if (stateOf(goals[0], width) === state) return "exit";
    const piece = cheese.findIndex((place) => stateOf(place, width) === state);
    return record.takenAt[piece] >= record.positions.length ? "cheese" : "open";
  };
  return `Here ${at(x, y)}; north ${at(x, y - 1)}, east ${at(x + 1, y)}, south ${at(x, y + 1)}, west ${at(x - 1, y)}.`;
}

export function sayScore({ score, moves, exited }: RatRun): string {
  return `${formatNumber(score)} in ${counted(moves, "move")}${exited ? "" : ", without exiting"}`;
}

/** `atLeast` is a score that some run has reached, which may be more than a good run's. */
export function sayBest({ score, exact, upperBound }: BestRun, atLeast = 0): string {
  return exact
    ? `The best possible is ${formatNumber(score)}.`
    : `The best possible lies between ${formatNumber(Math.max(score, atLeast))} and ${formatNumber(upperBound)}.`;
}

export function sayRatError(error: MazelabError): string {
  return error.code === "no-exit"
    ? "This maze has no exit: click or tap a cell to place it."
    : sayError(error);
}

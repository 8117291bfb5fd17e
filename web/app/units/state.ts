import { computed, effect, signal } from "@preact/signals";
import { isKind } from "../../engine/boards.ts";
import { explain } from "../../engine/errors.ts";
import { fieldsOf } from "../../engine/scene.ts";
import { rulesInForce } from "../../modes/problems/problem.ts";
import { endsOf } from "../../ui/editing/ends.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { type Plan, Planner, type Question } from "./planner.ts";

export const sizes = [1, 2, 3, 4, 5];
const mostCells = 2048 * 2048;

export interface UnitSettings {
  size: number;
  smooth: boolean;
  field: boolean;
}

/** The question, or why this board poses none. */
function questionOn(lab: Lab, size: number, smooth: boolean): Question | string {
  const [board, options] = [lab.board.value, lab.options.value];
  if (!isKind(board, "maze")) return "";
  if (board.sides) return "These rooms have thin walls. A unit needs walls that fill their cells.";
  if (board.items || board.hazards)
    return "A unit knows only walls and costs, and no keys, stops or hazards.";
  if (board.cells.length > mostCells) return "Units are shown on boards of up to 2048×2048 cells.";
  const { start, goals } = endsOf(board, options);
  if (!start || goals.length === 0)
    return `This board has no ${start ? "goal" : "start"}: click or tap a cell to place it.`;
  return { board, moves: rulesInForce(lab).moves ?? 4, start, goals, size, smooth };
}

export const unitsOf = perLab((lab) => {
  const settings = computed<UnitSettings>(() => {
    const { size, smooth, field } = fieldsOf(lab.extras.value.units);
    return {
      size: sizes.find((some) => some === size) ?? 1,
      smooth: smooth !== false,
      field: field !== false,
    };
  });
  /** The last plan, which stays until the next; or why there is none. */
  const outcome = signal<Plan | string>("Searching…");
  const planner = new Planner();
  const [isShown, size, smooth] = [
    computed(() => lab.mode.value?.name === "units"),
    computed(() => settings.value.size),
    computed(() => settings.value.smooth),
  ];
  lab.onDispose(
    effect(() => {
      const question = isShown.value ? questionOn(lab, size.value, smooth.value) : "Searching…";
      if (typeof question === "string") return void (outcome.value = question);
      const planning = new AbortController();
      const settle = (result: Plan | string) => planning.signal.aborted || (outcome.value = result);
      planner.plan(question, planning.signal).then(settle, (error) => settle(explain(error)));
      return () => planning.abort();
    }),
  );
  return {
    settings,
    outcome,
    change: (changes: Partial<UnitSettings>) => lab.setExtra("units", { ...settings.peek(), ...changes }),
  };
});

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Daily } from "../../engine/jobs/daily.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { record, resultText, streakTo } from "./results.ts";

/** The day's puzzle that is shown, unless its board has been edited. */
export function useDaily(): (Daily & { date: string }) | undefined {
  const lab = useLab();
  // Each move changes the extras, and should not make the puzzle again.
  const day = useComputed(() => lab.extras.value.daily);
  const asked = useQuery("daily", () => (typeof day.value === "string" ? { date: day.value } : undefined))
    .answer.value;
  const board = lab.board.value;
  return useMemo(() => {
    if (!asked || !board) return undefined;
    const isAsSet = Object.entries(asked.output.board).every(
      ([name, field]) => `${field}` === `${Reflect.get(board, name)}`,
    );
    return isAsSet ? { ...asked.input, ...asked.output } : undefined;
  }, [asked, board]);
}

/** Records a finished game, if it is a day's puzzle under rules that leave its best cost as it was set. */
export function useDailyResult(): { streak: number; text: string } | undefined {
  const [daily, finish] = [useDaily(), useLab().finish.value];
  return useMemo(() => {
    if (!daily || !finish || !("cost" in finish)) return undefined;
    const { date, theme, best } = daily;
    if (finish.best?.toFixed(3) !== best.toFixed(3)) return undefined;
    const results = record(date, { cost: finish.cost, best });
    return { streak: streakTo(date, results), text: resultText(date, theme, results) };
  }, [daily, finish]);
}

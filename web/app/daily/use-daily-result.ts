import { useMemo } from "preact/hooks";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { record, resultText, streakTo } from "./results.ts";

/** Records a finished game, if it is a day's puzzle as that was set: the board and its rules can be edited. */
export function useDailyResult(): { streak: number; text: string } | undefined {
  const lab = useLab();
  const asked = useQuery("daily", () => {
    const date = lab.extras.value.daily;
    return typeof date === "string" ? { date } : undefined;
  }).answer.value;
  const [board, finish] = [lab.board.value, lab.finish.value];
  return useMemo(() => {
    if (!asked || !finish || !("cost" in finish)) return undefined;
    const { best } = asked.output;
    if (finish.best?.toFixed(3) !== best.toFixed(3)) return undefined;
    const isAsSet = Object.entries(asked.output.board).every(
      ([name, field]) => `${field}` === `${Reflect.get(board!, name)}`,
    );
    if (!isAsSet) return undefined;
    const { date } = asked.input;
    const results = record(date, { cost: finish.cost, best });
    return {
      streak: streakTo(date, results),
      text: resultText(date, asked.output.theme, results),
    };
  }, [asked, board, finish]);
}

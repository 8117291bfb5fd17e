import type { JSX } from "preact";
import { opens, todaysPuzzle } from "../commands.ts";
import { usePage } from "../page.ts";
import { ResultDialog } from "./ResultDialog.tsx";
import { resultText, storedResults } from "./results.ts";
import { today } from "./today.ts";
import { useDaily } from "./use-daily.ts";

/** Over a day's puzzle: its rule, and the way to today's puzzle or to a result already won. */
export function DailyHeading(): JSX.Element {
  const page = usePage();
  const daily = useDaily();
  if (!daily) return <div class="daily-heading" />;
  const { date, theme, rule } = daily;
  const [isToday, results] = [date === today(), storedResults()];
  const showResult = opens((props) => <ResultDialog {...props} result={resultText(date, theme, results)} />);
  return (
    <div class="daily-heading">
      <p>
        <b>{`${isToday ? "Today" : date}: ${theme}`}</b> <span class="muted">{rule}</span>
      </p>
      {!isToday && (
        <button class="button" onClick={() => todaysPuzzle.run(page)}>
          Play today’s
        </button>
      )}
      {isToday && date in results && !page.lab.finish.value && (
        <button class="button" onClick={() => showResult(page)}>
          Your result
        </button>
      )}
    </div>
  );
}

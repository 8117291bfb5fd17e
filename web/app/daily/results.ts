import { counted, formatCost } from "../../ui/wording.ts";

export interface DailyResult {
  cost: number;
  best: number;
}

/** By date, as "2027-01-31". */
export type Results = Record<string, DailyResult>;

const key = "mazelab-daily";

export function storedResults(): Results {
  try {
    return Object(JSON.parse(localStorage.getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** All results, with this one unless its date has one: a second try knows the best way. */
export function record(date: string, result: DailyResult): Results {
  const results = { [date]: result, ...storedResults() };
  try {
    localStorage.setItem(key, JSON.stringify(results));
  } catch {
    // With storage blocked or full, the streak is this game alone.
  }
  return results;
}

/** The days in a row, up to this date, whose puzzles were finished. */
export function streakTo(date: string, results: Results): number {
  const day = new Date(`${date}T00:00Z`);
  let streak = 0;
  for (; day.toISOString().slice(0, 10) in results; streak++) day.setUTCDate(day.getUTCDate() - 1);
  return streak;
}

/** A result to pass on. It gives neither the way nor the best cost. */
export function resultText(date: string, theme: string, results: Results): string {
  const { cost, best } = results[date];
  const over = Number((cost - best).toFixed(2));
  // Each fifth of the best cost, or part of one, turns a square.
  const lost = Math.min(5, Math.ceil((5 * over) / best));
  const squares = "🟩".repeat(5 - lost) + "🟧".repeat(lost);
  return [
    `Mazelab ${date}: ${theme}`,
    `${squares} ${over > 0 ? `${formatCost(over)} over the best` : "the best way"}`,
    `Streak: ${counted(streakTo(date, results), "day")}`,
  ].join("\n");
}

/** How much more one bot scores than another in a maze, on the same mazes. */
export interface Comparison {
  mazes: number;
  difference: number;
  /** The 95% confidence interval of the difference. One maze gives none. */
  interval: [low: number, high: number] | null;
}

/** The 97.5th percentile of Student's t. From 5 degrees of freedom on, the series is right to 0.1%. */
function tQuantile(freedom: number): number {
  const series = 1.959964 + 2.372272 / freedom + 2.822499 / freedom ** 2 + 2.555849 / freedom ** 3;
  return [12.706, 4.303, 3.182, 2.776][freedom - 1] ?? series;
}

/** The mazes' luck is the same for both bots, so it drops out of the differences. */
export function compareScores(scores: number[], others: number[]): Comparison {
  const differences = scores.map((score, maze) => score - others[maze]);
  const mazes = differences.length;
  const mean = differences.reduce((sum, each) => sum + each, 0) / mazes;
  if (mazes < 2) return { mazes, difference: mean, interval: null };
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (mazes - 1);
  const margin = tQuantile(mazes - 1) * Math.sqrt(variance / mazes);
  return { mazes, difference: mean, interval: [mean - margin, mean + margin] };
}

export function isClear({ interval }: Comparison): boolean {
  return interval !== null && (interval[0] > 0 || interval[1] < 0);
}

export function signed(points: number): string {
  const size = Math.round(Math.abs(points));
  return `${size === 0 ? "" : points < 0 ? "−" : "+"}${size.toLocaleString("en")}`;
}

export function sayComparison(bot: string, other: string, comparison: Comparison): string {
  const { difference, interval } = comparison;
  const opening = `${bot} against ${other}: ${signed(difference)} points a maze`;
  if (!interval) return `${opening}. One maze gives no interval.`;
  const verdict = isClear(comparison)
    ? `${difference > 0 ? bot : other} is better`
    : "these mazes do not tell them apart";
  return `${opening} (95% interval ${interval.map(signed).join(" to ")}), so ${verdict}.`;
}

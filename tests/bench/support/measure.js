/** Microseconds of this process's CPU time, which other programs on the machine disturb less than the clock's. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Each contender in turn, round after round, with another going first each time. Gives each one's figures. */
export function interleave(rounds, contenders) {
  const names = Object.keys(contenders);
  const figures = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(round + turn) % names.length];
      figures[name].push(contenders[name](round));
    }
  }
  return figures;
}

/** The median over interleaved rounds of each contender's figure. */
export function medians(rounds, contenders) {
  return Object.fromEntries(
    Object.entries(interleave(rounds, contenders)).map(([name, figures]) => [name, median(figures)]),
  );
}

const shown = (value) =>
  typeof value === "number" ? Number(value.toPrecision(3)).toLocaleString("en") : value;

/** Prints rows, keyed by their names, as a Markdown table. */
export function printTable(title, rows, { mean = true } = {}) {
  const columns = Object.keys(Object.values(rows)[0]);
  const lines = Object.entries(rows).map(([name, row]) => [name, ...columns.map((column) => row[column])]);
  if (mean)
    lines.push([
      "geometric mean",
      ...columns.map((_, at) => geometricMean(lines.map((line) => line[at + 1]))),
    ]);
  const cells = [["", ...columns], ...lines.map((line) => line.map(shown))];
  const widths = cells[0].map((_, at) => Math.max(3, ...cells.map((line) => line[at].length)));
  cells.splice(
    1,
    0,
    widths.map((width, at) => (at === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`)),
  );
  const padded = (cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  console.log(`\n${title}\n\n${cells.map((line) => `| ${line.map(padded).join(" | ")} |`).join("\n")}`);
}

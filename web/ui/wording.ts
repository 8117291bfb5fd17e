const numberFormat = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 });

export function formatNumber(value: number): string {
  return numberFormat.format(value);
}

/** Traces hold single-precision costs, whose third decimal is not to be trusted. */
export function formatCost(cost: number): string {
  return formatNumber(Number(cost.toFixed(2)));
}

/** "1 step", "2 steps". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An answer, where `null` is no way. */
export const sayFigure = (figure: number | string | null): string =>
  typeof figure === "number" ? formatNumber(figure) : (figure ?? "no way");

import { kebabCase } from "../engine/option-text.ts";
import type { OpenOptions, Reading } from "../engine/options.ts";

function flagFor(name: string, value: unknown): string {
  const flag = kebabCase(name);
  if (value === false) return name === "transpose" ? "without --transpose" : `--no-${flag}`;
  if (value === true) return `--${flag}`;
  const text = String(value);
  return `--${flag} ${/^[\w,.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`}`;
}

const statements: { input: string; lines: string[] }[] = [];

/** Says what was assumed and how to choose otherwise. That waits for the end, to follow the answer or the error. */
export function stateReading(
  input: string,
  { assumed, alternatives }: Omit<Reading, "format">,
  given: OpenOptions,
): void {
  if (assumed.length === 0) return;
  const others = alternatives.map(({ label, options }) => {
    const changes = Object.entries(options).filter(
      ([name, value]) => value !== given[name as keyof OpenOptions],
    );
    return `  ${label}: ${changes.map(([name, value]) => flagFor(name, value)).join(" ")}`;
  });
  if (statements.push({ input, lines: [`Assumed: ${assumed.join("; ")}.`, ...others] }) > 1) return;
  process.once("beforeExit", () => {
    for (const statement of statements) {
      console.error((statements.length > 1 ? `${statement.input}: ` : "") + statement.lines.join("\n"));
    }
  });
}

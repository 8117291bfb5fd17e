import { type Command, Option } from "commander";
import type { OpenOptions, Reading } from "../engine/options.ts";

const flags = [
  ["--wall <symbols>", 'what is wall: "0", "X,#", tile numbers, or "dark" or "light" in an image'],
  ["--numbers <role>", "what numbers above 1 are: costs, ends, floor or walls"],
  [
    "--ends <start,goal>",
    'the symbols of the two ends, as in "A,B", "none" to assume none, or "assumed" to take any',
  ],
  ["--transpose", "swap rows and columns"],
  ["--x-first", "ends named in code are (x, y)"],
  ["--no-x-first", "ends named in code are (row, column)"],
  ["--header", "a table's first row holds labels"],
  ["--no-header", "a table's first row holds cells"],
  ["--crop", "leave out blank margins"],
  ["--no-crop", "keep blank margins as floor"],
  ["--cell-size <n>", "pixels or characters to a cell", Number],
  ["--layer <name>", "the layer of a Tiled map whose tiles are walls"],
  ["--format <form>", "text or table: each character, or each field, is a cell"],
] as const;

/** The flags that overrule what would be assumed of a maze's file. */
export function addReadingFlags(command: Command): Command {
  for (const [flag, help, parse] of flags) {
    const option = new Option(flag, help).helpGroup("Reading a maze (each is detected unless given):");
    command.addOption(parse ? option.argParser((text) => parse(text)) : option);
  }
  return command;
}

function flagFor(name: string, value: unknown): string {
  const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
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

import { type Command, InvalidArgumentError, Option } from "commander";
import { kebabCase, valueFrom } from "../engine/option-text.ts";
import { type DeclaredOption, optionsIn } from "../engine/options.ts";

export const inputHelp = "a file, a link, or - for standard input";

/** Where `npm start` serves the page. */
export const usualBase = "http://127.0.0.1:4173/";

export function parseNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("Expected a number.");
  return Number(text);
}

const placeholders = {
  choice: "name",
  integer: "n",
  number: "n",
  text: "text",
  place: "x,y",
  places: '"x,y x,y"',
};

function addFlags(command: Command, group: DeclaredOption["group"], heading: string): Command {
  for (const { name, type, words, choices } of optionsIn(group)) {
    const flag = kebabCase(name);
    if (type === "flag") {
      command.addOption(new Option(`--${flag}`, `${words}; or --no-${flag}`).helpGroup(heading));
      command.addOption(new Option(`--no-${flag}`).hideHelp());
      continue;
    }
    const help = choices ? `${words}: ${choices.join(", ")}` : words;
    const parse = (text: string): unknown =>
      type === "integer" || type === "number" ? parseNumber(text) : valueFrom(text, { type });
    command.addOption(
      new Option(`--${flag} <${placeholders[type]}>`, help).argParser(parse).helpGroup(heading),
    );
  }
  return command;
}

export const addReadingFlags = (command: Command): Command => addFlags(command, "reading", "How to read it:");

/** The flags that say how to read a puzzle and what is asked of it. */
export const addPuzzleFlags = (command: Command): Command =>
  addReadingFlags(addFlags(command, "rule", "What is asked:"));

export const addSearchFlags = (command: Command): Command => addFlags(command, "method", "How to search:");

import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { programInput } from "../../engine/python/input.ts";
import type { Runner } from "../../engine/testing/trials.ts";
import { python, runInSystemPython } from "../python.ts";
import { runCommand } from "./run-command.ts";

const interpreters: Record<string, string> = {
  ".py": python,
  ".js": process.execPath,
  ".mjs": process.execPath,
  ".cjs": process.execPath,
  ".java": "java",
  ".rb": "ruby",
  ".sh": "sh",
};

export const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** How a file is run, by its extension. */
export function commandFor(file: string): string[] | undefined {
  if (!isFile(file)) return undefined;
  const interpreter = interpreters[extname(file).toLowerCase()];
  if (interpreter) return [interpreter, resolve(file)];
  return isExecutable(file) ? [resolve(file)] : undefined;
}

/** A bare `Solution` does not, nor a script that opens a file of its own choice. */
function findsPuzzleItself(source: string): boolean {
  const opensOwnFile = /__file__|\bopen\(\s*f?["'](?!(\.\/)?input\.txt["']|\/dev\/stdin)/.test(source);
  return !opensOwnFile && /\b(stdin|argv|argparse|fileinput)\b|\b(input|open)\(|input\.txt/.test(source);
}

function pythonRunner(interpreter: string, file: string, source: string): Runner {
  const program = { source, name: basename(file), folder: dirname(resolve(file)), interpreter };
  return (input, seconds) => runInSystemPython({ ...program, input, seconds });
}

/** Runs a command. A script that would not find the puzzle is handed it, as in the page. */
export function runnerFor(words: string[]): Runner {
  const command = (words.length === 1 && commandFor(words[0])) || words;
  const [interpreter, file] = command;
  const source = command.length === 2 && isFile(file) ? (programInput(readFileSync(file)) ?? "") : "";
  if (/^(python|pypy)[\d.]*(\.exe)?$/.test(basename(interpreter)) && source && !findsPuzzleItself(source))
    return pythonRunner(/[/\\]/.test(interpreter) ? resolve(interpreter) : interpreter, file, source);
  if (
    /^node(\.exe)?$/.test(basename(interpreter)) &&
    source &&
    !/\b(stdin|argv|require|import)\b/.test(source)
  ) {
    return async (input, seconds) =>
      (await import("../../engine/script/program.ts")).runJavaScript({ source, input, seconds });
  }
  return (input, seconds) => runCommand(command, input, seconds);
}

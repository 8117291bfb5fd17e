import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { Engine } from "../engine/engine.ts";
import { MazelabError } from "../engine/errors.ts";
import type { OpenOptions, SolveOptions } from "../engine/options.ts";
import type { Puzzle } from "../engine/puzzle.ts";

const reasons: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(input: string): Promise<Uint8Array> {
  try {
    return await (input === "-" ? buffer(process.stdin) : readFile(input));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new MazelabError({
      code: "unreadable",
      message: `cannot read ${input}: ${reasons[code] ?? message}`,
    });
  }
}

/** Opens a command's INPUT. The options returned are those to solve it with. */
export async function openInput(
  engine: Engine,
  input: string,
  flags: OpenOptions & SolveOptions,
): Promise<{ puzzle: Puzzle; options: SolveOptions }> {
  return { puzzle: await engine.load(await readInput(input), flags), options: flags };
}

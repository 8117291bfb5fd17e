import { createReadStream } from "node:fs";
import type { Engine } from "../engine/engine.ts";
import { MazelabError } from "../engine/errors.ts";
import type { OpenOptions, SolveOptions } from "../engine/options.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { requireSizeWithinLimit } from "../engine/source.ts";
import { stateReading } from "./reading.ts";

const reasons: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** The bytes of a file, or of standard input for `-`. */
export async function readInput(input: string): Promise<Uint8Array> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of input === "-"
      ? process.stdin
      : createReadStream(input, { highWaterMark: 1 << 20 })) {
      requireSizeWithinLimit((size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof MazelabError) throw error;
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
  const puzzle = await engine.load(await readInput(input), flags);
  stateReading(input, puzzle.reading, flags);
  return { puzzle, options: flags };
}

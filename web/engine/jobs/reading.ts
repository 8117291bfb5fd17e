import type { Board } from "../boards.ts";
import type { GenerateOptions } from "../generators.ts";
import type { OpenOptions, Reading } from "../options.ts";
import type { JobContext } from "./job.ts";

export async function read(
  { load }: JobContext,
  { source, options }: { source: string | Uint8Array; options?: OpenOptions },
): Promise<{ board: Board; reading: Reading }> {
  const puzzle = await load(source, options);
  return { board: puzzle.board(), reading: puzzle.reading };
}

export function write({ open }: JobContext, { board }: { board: Board }): string {
  return open(board).text();
}

export function names({ open }: JobContext, { board, states }: { board: Board; states: number[] }): string[] {
  return open(board).names(states);
}

export async function generate(context: JobContext, recipe: GenerateOptions): Promise<Board> {
  return (await context.generate(recipe)).board();
}

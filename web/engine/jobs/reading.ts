import type { Board } from "../boards.ts";
import type { GenerateOptions } from "../generators.ts";
import type { OpenOptions, Reading } from "../options.ts";
import type { Workshop } from "./job.ts";

export async function read(
  { engine, keep }: Workshop,
  { source, options }: { source: string | Uint8Array; options?: OpenOptions },
): Promise<{ board: Board; reading: Reading }> {
  const puzzle = keep(await engine.load(source, options));
  return { board: puzzle.board(), reading: puzzle.reading };
}

export function write({ open }: Workshop, { board }: { board: Board }): string {
  return open(board).text();
}

export function names({ open }: Workshop, { board, states }: { board: Board; states: number[] }): string[] {
  return open(board).names(states);
}

export function generate({ engine, keep }: Workshop, recipe: GenerateOptions): Board {
  return keep(engine.generate(recipe)).board();
}

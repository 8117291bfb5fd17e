import { decodeLink, encodeLink } from "../links/index.ts";
import type { Linkable, Linked } from "../scene.ts";
import type { JobContext } from "./job.ts";

/** Unless the link holds text, the answer has a board: the engine's own copy, which is safe to draw. */
export async function readLink(
  { load, generate }: JobContext,
  { link }: { link: string | Uint8Array },
): Promise<Linked> {
  const linked = await decodeLink(typeof link === "string" ? link : new TextDecoder().decode(link));
  const { recipe, board } = linked;
  const puzzle = await (recipe ? generate(recipe) : board && load(board));
  return { ...linked, board: puzzle?.board() };
}

export function writeLink(
  _context: JobContext,
  { scene, base }: { scene: Linkable; base?: string },
): Promise<string> {
  return encodeLink(scene, base);
}

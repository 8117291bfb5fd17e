import type { Engine } from "../engine.ts";
import type { OpenOptions } from "../options.ts";
import type { Puzzle } from "../puzzle.ts";
import type { Linkable, Linked } from "../scene.ts";
import { checkScene, checkText } from "./arguments.ts";
import { readByHand } from "./by-hand.ts";
import { readCompact, writeCompact } from "./compact.ts";

export { isLink } from "./detect.ts";

/** Some chat programs cut a message at this many characters. */
export const longestSafeLink = 2000;

/** A link to the page at `base`; without one, the fragment alone. A `recipe` is sent in place of its board. */
export async function encodeLink(scene: Linkable, base = ""): Promise<string> {
  checkScene(scene);
  checkText("base", base);
  return `${base.split("#")[0]}#${await writeCompact(scene)}`;
}

/** What a link, or its fragment, holds. It needs no engine, so its puzzle is not yet known to be sound. */
export async function decodeLink(link: string): Promise<Linked> {
  checkText("link", link);
  const fragment = link.slice(link.indexOf("#") + 1).trim();
  return /^v\d+(\.|$)/.test(fragment) ? readCompact(fragment) : readByHand(fragment);
}

/** Decodes a link and opens its puzzle. `options` say how to read a text, over what the link says. */
export async function openLink(
  engine: Engine,
  link: string,
  options: OpenOptions = {},
): Promise<Linked & { puzzle: Puzzle }> {
  const linked = await decodeLink(link);
  const { recipe, board, text, reading } = linked;
  const puzzle = recipe
    ? engine.generate(recipe)
    : await engine.load(board ?? text!, { ...reading, ...options });
  return { ...linked, puzzle };
}

import { MazelabError } from "./errors.ts";

const deepestNesting = 64;
// Each takes about a hundred bytes once parsed, from as few as three of text.
const mostContainers = 500_000;

function errorAt(text: string, index: number, code: string, message: string): MazelabError {
  const before = text.slice(0, index);
  let line = 1;
  for (let at = 0; (at = before.indexOf("\n", at) + 1) > 0;) line++;
  return new MazelabError({ code, message, line, column: index - before.lastIndexOf("\n") });
}

/** Where the object that begins at `start` ends. Checks the limits on the way, before any memory is taken. */
function endOfObject(text: string, start: number): number {
  const signs = /["[\]{}]/g;
  signs.lastIndex = start;
  for (let depth = 0, count = 0; signs.test(text);) {
    const at = signs.lastIndex - 1;
    if (text[at] === '"') {
      let end = at + 1;
      while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
      signs.lastIndex = end + 1;
    } else if (text[at] === "]" || text[at] === "}") {
      if (--depth === 0) return at + 1;
    } else if (++depth > deepestNesting) {
      throw errorAt(text, at, "too-deep", "this JSON is nested more than 64 deep");
    } else if (++count > mostContainers) {
      throw errorAt(text, at, "too-large", "this JSON is over the limit of 500,000 lists and objects");
    }
  }
  throw errorAt(text, text.length, "bad-json", "this JSON is cut short");
}

/**
 * A Tiled map or a maze of the contest's server, perhaps in a fence or under a title. Other JSON, a matrix for
 * one, is read as text.
 */
export function parseJsonMap(text: string): object | undefined {
  const start = text.slice(0, 1000).search(/\{\s*"/);
  if (start < 0 || !/"(layers|horizontal)"\s*:/.test(text)) return undefined;
  const json = text.slice(start, endOfObject(text, start)).replaceAll("\u00a0", " ");
  try {
    const data = JSON.parse(json);
    return Array.isArray(data.layers) || (data.cells && data.dimensions?.horizontal) ? data : undefined;
  } catch (error) {
    // Only some engines give the position.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    const reason = (error as Error).message.replace(/\s+/g, " ").replace(/ in JSON at .*/, "");
    throw errorAt(text, start + position, "bad-json", `this is not valid JSON: ${reason}`);
  }
}

import { explain, MazelabError } from "./errors.ts";

// Each takes about a hundred bytes once parsed, from as few as three of text.
const mostContainers = 500_000;

function errorAt(text: string, index: number, message: string): MazelabError {
  const before = text.slice(0, index);
  let line = 1;
  for (let at = 0; (at = before.indexOf("\n", at) + 1) > 0;) line++;
  return new MazelabError({ code: "bad-json", message, line, column: index - before.lastIndexOf("\n") });
}

function requireFewContainers(json: string): void {
  const openers = /[[{]/g;
  for (let count = 0; openers.test(json); count++) {
    if (count < mostContainers) continue;
    throw new MazelabError({
      code: "too-large",
      message: "this JSON is over the limit of 500,000 lists and objects",
    });
  }
}

/**
 * A Tiled map or a maze of the contest's server, perhaps in a fence or under a title. Other JSON, a matrix for
 * one, is read as text.
 */
export function parseJsonMap(text: string): Record<string, unknown> | undefined {
  const start = text.slice(0, 1000).search(/\{\s*"/);
  const end = start < 0 ? start : text.lastIndexOf("}") + 1;
  if (end <= start || !/"(layers|horizontal)"\s*:/.test(text)) return undefined;
  const json = text.slice(start, end).replaceAll("\u00a0", " ");
  requireFewContainers(json);
  try {
    const data = JSON.parse(json);
    return Array.isArray(data.layers) || (data.cells && data.dimensions?.horizontal) ? data : undefined;
  } catch (error) {
    // Only some engines give the position.
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
    const reason = explain(error)
      .replace(/\s+/g, " ")
      .replace(/ in JSON at .*/, "");
    throw errorAt(text, start + position, `this is not valid JSON: ${reason}`);
  }
}

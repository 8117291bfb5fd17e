import type { Place } from "../engine/boards.ts";
import { MazelabError } from "../engine/errors.ts";

export type Attributes = Partial<Record<string, string>>;

export function refuse(attributes: Attributes, name: string, expected: string): never {
  throw new MazelabError({
    code: "bad-option",
    message: `the attribute ${name}="${attributes[name]}" should be ${expected}`,
  });
}

export function numberIn(attributes: Attributes, name: string): number | undefined {
  const text = attributes[name];
  if (!text) return undefined;
  return Number.isFinite(Number(text)) ? Number(text) : refuse(attributes, name, "a number");
}

export function placeIn(attributes: Attributes, name: string): Place | undefined {
  const pair = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(attributes[name] ?? "");
  return pair ? [Number(pair[1]), Number(pair[2])] : attributes[name] || undefined;
}

/** The words of a list, which spaces or commas separate. */
export function wordsIn(
  attributes: Attributes,
  name: string,
  known?: readonly string[],
): string[] | undefined {
  const words = attributes[name]?.match(/[^\s,]+/g) ?? undefined;
  if (known && words?.some((word) => !known.includes(word)))
    refuse(attributes, name, `among ${known.join(", ")}`);
  return words;
}

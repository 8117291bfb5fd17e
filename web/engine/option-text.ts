import type { Place } from "./boards.ts";
import type { DeclaredOption } from "./options.ts";

/** An option's name as a flag or an attribute: `tie-break`. */
export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function placeFrom(text: string): Place {
  const pair = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  return pair ? [Number(pair[1]), Number(pair[2])] : text;
}

/** An option's value as a flag, an attribute or a link writes it. What is no number gives NaN. */
export function valueFrom(text: string, { type }: Pick<DeclaredOption, "type">): unknown {
  if (type === "integer" || type === "number") return text.trim() === "" ? NaN : Number(text);
  if (type === "flag") return text !== "false" && text !== "0";
  if (type === "places")
    return text
      .replace(/\s*,\s*/g, ",")
      .split(/[\s;]+/)
      .filter(Boolean)
      .map(placeFrom);
  return type === "place" ? placeFrom(text) : text;
}

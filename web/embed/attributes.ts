import { MazelabError } from "../engine/errors.ts";
import { kebabCase, valueFrom } from "../engine/option-text.ts";
import type { DeclaredOption } from "../engine/options.ts";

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

export const attributesFor = (options: DeclaredOption[]): string[] =>
  options.map(({ name }) => kebabCase(name));

/** The values that the attributes give to these options. A flag's attribute may stand bare. */
export function optionsFrom(attributes: Attributes, options: DeclaredOption[]): Record<string, unknown> {
  const given = options.flatMap((option) => {
    const name = kebabCase(option.name);
    const text = attributes[name];
    if (text === undefined || (text === "" && option.type !== "flag")) return [];
    const value = valueFrom(text, option);
    return [[option.name, Number.isNaN(value) ? refuse(attributes, name, "a number") : value]];
  });
  return Object.fromEntries(given);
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

import type { Place } from "./boards.ts";
import {
  choices,
  declaredOptions,
  type MethodOptions,
  type ReadingOptions,
  type RuleOptions,
} from "./generated/declarations.ts";
import type { RulesOptions } from "./rat/types.ts";

export const algorithms = choices.algorithm;
export const moveRules = choices.moves;
export const heuristics = choices.heuristic;
export const tieBreaks = choices.tieBreak;
export const strategies = choices.strategy;

export type Algorithm = (typeof algorithms)[number];
export type Moves = NonNullable<RuleOptions["moves"]>;

export interface SolveOptions extends RuleOptions, MethodOptions, RulesOptions {
  part?: 1 | 2;
}

export interface OpenOptions extends Omit<ReadingOptions, "wall"> {
  /** With this, a grid needs no start of its own. */
  from?: Place;
  /** The symbols or numbers that are walls, as in `"0"` or `"#,X"`. In an image, `"dark"` or `"light"`. */
  wall?: string | number;
}

/** An option as the engine declares it. Flags, attributes and the fields of links are made from these. */
export interface DeclaredOption {
  name: string;
  /** What is asked, how to search, or how to read a source. */
  group: "rule" | "method" | "reading";
  type: "choice" | "flag" | "integer" | "number" | "text" | "place" | "places";
  words: string;
  choices?: readonly string[];
  least?: number;
  most?: number;
}

export function optionsIn(...groups: DeclaredOption["group"][]): DeclaredOption[] {
  return declaredOptions.filter(({ group }) => groups.includes(group));
}

/** Those of `given` that belong to these groups. */
export function pickOptions(given: object, ...groups: DeclaredOption["group"][]): SolveOptions & OpenOptions {
  const names = optionsIn(...groups).map(({ name }) => name);
  return Object.fromEntries(
    Object.entries(given).filter(([name, value]) => names.includes(name) && value !== undefined),
  );
}

/** The options that say what is asked, without those that say how to search. */
export function withoutMethod(options: SolveOptions): SolveOptions {
  const method = pickOptions(options, "method");
  const asked = Object.fromEntries(Object.entries(options).filter(([name]) => !(name in method)));
  return options.strategy ? { ...asked, part: 2 } : asked;
}

/** How a source was understood. */
export interface Reading {
  format: string;
  /** What had to be assumed, in words. */
  assumed: string[];
  /** Options under which to open the same source again, to read it otherwise. */
  alternatives: { label: string; options: OpenOptions }[];
}

import { pointOf } from "../../engine/boards.ts";
import type { Facets } from "../../engine/rules.ts";
import { counted } from "../../ui/wording.ts";

export type FacetName = keyof Facets;

/** What one state holds. */
export type Held = Partial<Record<FacetName, number>>;

interface FacetWords {
  /** As in "By heading". */
  label: string;
  say(value: number): string;
  /** How a link or an attribute writes a value. Without this, as its number. */
  write?(value: number): string;
}

const headings = "north east south west north-east south-east south-west north-west none".split(" ");

export function membersOf(set: number): number[] {
  return [...Array(32).keys()].filter((bit) => (set >>> bit) & 1);
}

const lettersOf = (keys: number): string => String.fromCharCode(...membersOf(keys).map((bit) => 97 + bit));

export const facetWords: Record<FacetName, FacetWords> = {
  heading: {
    label: "heading",
    say: (value) => (headings[value] === "none" ? "no heading" : `heading ${headings[value]}`),
    write: (value) => headings[value],
  },
  run: { label: "run", say: (value) => `${value} in a line` },
  keys: {
    label: "keys held",
    say: (keys) => (keys === 0 ? "no keys" : `${keys & (keys - 1) ? "keys" : "key"} ${lettersOf(keys)}`),
    write: lettersOf,
  },
  stops: { label: "stops made", say: (stops) => `${counted(membersOf(stops).length, "stop")} made` },
  breaks: { label: "walls broken", say: (value) => `${counted(value, "wall")} broken` },
  time: { label: "time", say: (value) => `time ${value}` },
  leg: { label: "leg", say: (value) => `leg ${value + 1}`, write: (value) => `${value + 1}` },
};

export function isFacet(name: string): name is FacetName {
  return Object.hasOwn(facetWords, name);
}

export function namesIn(facets: Facets | Held = {}): FacetName[] {
  return Object.keys(facetWords)
    .filter(isFacet)
    .filter((name) => facets[name] !== undefined);
}

export function heldAt(facets: Facets | undefined, index: number): Held {
  return Object.fromEntries(namesIn(facets).map((name) => [name, facets![name]![index]]));
}

/** The facets of some states, in their order. */
export function facetsOf(facets: Facets, states: number[]): Facets {
  const picked = (name: FacetName): Uint32Array => Uint32Array.from(states, (state) => facets[name]![state]);
  return Object.fromEntries(namesIn(facets).map((name) => [name, picked(name)]));
}

/** "heading east, 2 in a line". */
export function sayHeld(held: Held): string {
  return namesIn(held)
    .map((name) => facetWords[name].say(held[name]!))
    .join(", ");
}

export function sayState(place: number, width: number, held: Held): string {
  return `(${pointOf(place, width).join(", ")}; ${sayHeld(held)})`;
}

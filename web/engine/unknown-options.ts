import { optionsIn } from "./options.ts";

// One object often serves both `open` and `solve`, so every option is known to every call.
const declared = optionsIn("rule", "method", "reading").map(({ name }) => name);
const known = new Set([...declared, "rules", "paths", "step", "hint"]);
const synonyms = new Map([
  ...["start", "source", "origin"].map((word) => [word, "from"] as const),
  ...["goal", "end", "target", "destination"].map((word) => [word, "to"] as const),
  ...["diagonal", "diagonals", "allowdiagonal"].map((word) => [word, "moves"] as const),
]);
const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(`mazelab: ${message}`);
  warned.add(message);
}

/** The share of neighbouring letters that two names have in common. */
function likeness(one: string, other: string): number {
  const pairsOf = (name: string): string[] =>
    [...` ${name}`].map((letter, index) => letter + (name[index] ?? " "));
  const [ours, theirs] = [pairsOf(one.toLowerCase()), pairsOf(other.toLowerCase())];
  return ours.filter((pair) => theirs.includes(pair)).length / Math.max(ours.length, theirs.length);
}

function nearestOption(name: string): string {
  return (
    synonyms.get(name.toLowerCase()) ??
    declared.reduce((best, other) => (likeness(name, other) > likeness(name, best) ? other : best))
  );
}

/** It only warns, as programs may pass keys of their own. */
export function warnOfUnknown(options: unknown, call: string): void {
  if (options === null || options === undefined) return;
  if (typeof options !== "object" || Array.isArray(options))
    return warnOnce(
      `${call} takes one object of options, and ignores anything else: did you mean ${call}({ from, to })?`,
    );
  for (const name in options) {
    if (!known.has(name))
      warnOnce(`${call} ignores the unknown option "${name}": the nearest is "${nearestOption(name)}"`);
  }
}

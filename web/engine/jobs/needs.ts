import type { Source } from "../engine.ts";
import { coreKinds, generators } from "../generated/declarations.ts";
import type { GenerateOptions } from "../generators.ts";
import { type OpenOptions, optionsIn } from "../options.ts";

/** The core is what a solved maze or hill takes, and the whole module is everything. */
export type ModuleName = "core" | "whole";

/** Any other job runs on the whole module. */
const coreJobs = new Set(
  "read generate readLink writeLink write tidy names solve trace time queue shortestPaths neighbours".split(
    " ",
  ),
);

const wholeFields = ["sides", "items", "hazards", "costs", "problem"];
const coreRules = new Set(["moves", "from", "to", "part", "count"]);
const wholeRules = optionsIn("rule").flatMap(({ name }) => (coreRules.has(name) ? [] : [name]));

const hasAnyOf = (fields: unknown, names: string[]): boolean =>
  names.some((name) => Reflect.get(Object(fields), name) !== undefined);

export function moduleForJob(name: string, input?: unknown): ModuleName {
  return coreJobs.has(name) && !hasAnyOf(Reflect.get(Object(input), "options"), wholeRules)
    ? "core"
    : "whole";
}

const moduleForKind = (kind: unknown): ModuleName =>
  coreKinds.some((name) => name === kind) ? "core" : "whole";

export function moduleForRecipe({ generator }: GenerateOptions): ModuleName {
  return moduleForKind(generators.find(({ name }) => name === generator)?.kind);
}

/** A maze or a hill in Mazelab's own text, which no other kind could claim. Its rows may be indented. */
function isOwnDrawing(text: string): boolean {
  const lines = text.split("\n").filter((line) => /[^ ]/.test(line));
  const indent = lines[0]?.search(/[^ ]/);
  const isDrawnIn = (cells: RegExp): boolean =>
    lines.every((line) => line.search(/[^ ]/) === indent && cells.test(line.slice(indent)));
  const hasEnds = text.includes("S") && text.includes("E");
  return hasEnds && isDrawnIn(/[#.]/.test(text) ? /^[#.SE1-9]+$/ : /^[a-zSE]+$/);
}

export function moduleForSource(source: Source, { kind, from, ...others }: OpenOptions = {}): ModuleName {
  if (ArrayBuffer.isView(source)) return "whole";
  if (typeof source !== "string")
    return others.problem || hasAnyOf(source, wholeFields) ? "whole" : moduleForKind(source?.kind);
  const isPlain = Object.values(others).every((value) => value === undefined) && typeof from !== "string";
  return isPlain && isOwnDrawing(source) ? moduleForKind(kind ?? "maze") : "whole";
}

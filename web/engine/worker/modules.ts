import coreGlue from "#module/core-glue.mjs";
import coreBinary from "#module/core.mjs";
import wholeGlue from "#module/whole-glue.mjs";
import { Engine } from "../engine.ts";
import { compile, type Glue, instantiate } from "../instantiate.ts";
import type { ModuleName } from "../jobs/needs.ts";

const start = async (glue: Glue, binary: string): Promise<Engine> =>
  new Engine(await instantiate(glue, await compile(binary)));

/** A worker's engines. It carries the core, fetches the whole module on first need, and then uses only that. */
export function modulesOf(fetchWhole: () => Promise<string>): (wanted: ModuleName) => Promise<Engine> {
  let core: Engine | undefined;
  let whole: Engine | undefined;
  return async (wanted) => {
    if (wanted === "core" && !whole) return (core ??= await start(coreGlue, coreBinary));
    whole ??= await start(wholeGlue, await fetchWhole());
    core = undefined;
    return whole;
  };
}

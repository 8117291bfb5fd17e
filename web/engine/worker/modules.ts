import coreBinary from "#module/core.mjs";
import { Engine } from "../engine.ts";
import { compile } from "../compile.ts";
import { instantiate } from "../instantiate.ts";
import type { ModuleName } from "../jobs/needs.ts";

const start = async (binary: string): Promise<Engine> => new Engine(await instantiate(await compile(binary)));

/** A worker's engines. It carries the core, fetches the whole module on first need, and then uses only that. */
export function modulesOf(fetchWhole: () => Promise<string>): (wanted: ModuleName) => Promise<Engine> {
  let core: Engine | undefined;
  let whole: Engine | undefined;
  return async (wanted) => {
    if (wanted === "core" && !whole) return (core ??= await start(coreBinary));
    whole ??= await start(await fetchWhole());
    core = undefined;
    return whole;
  };
}

import { EngineClient } from "../engine/worker/client.ts";
import type { PartName } from "../engine/worker/protocol.ts";
// oxlint-disable-next-line import/default -- Vite makes the constructor, with the worker's code inside
import EngineWorker from "../engine/worker/worker.ts?worker&inline";

/** From chunk-loader.js. */
declare function mazeLabLoadPart(name: PartName): Promise<unknown>;

async function loadPart(name: PartName): Promise<string> {
  const variable = { engine: "mazeLabEngine", words: "mazeLabWords" }[name];
  if (!(variable in globalThis)) await mazeLabLoadPart(name);
  return Reflect.get(globalThis, variable);
}

/** All the elements of a page share it, and so one worker. */
export const client = new EngineClient({
  spawn: () => new EngineWorker(),
  loadPart,
});

const restAfterMs = 500;
let users = 0;

/** Keeps the worker alive until the returned function is called. */
export function holdEngine(): () => void {
  users++;
  return () => {
    users--;
    // An abandoned job gets a moment to end, and a page that swaps its figures keeps its worker.
    setTimeout(() => users === 0 && client.rest(), restAfterMs);
  };
}

import { EngineClient } from "../engine/worker/client.ts";

export const client = new EngineClient({
  spawn: () => new Worker(new URL("../engine/worker/worker.ts", import.meta.url), { type: "module" }),
  loadBinary: async () => (await import("#module/binary.mjs")).default,
  loadWords: async () => (await import("#module/words.mjs")).default,
});

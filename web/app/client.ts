import { EngineClient } from "../engine/worker/client.ts";

export const client = new EngineClient({
  spawn: () => new Worker(new URL("../engine/worker/worker.ts", import.meta.url), { type: "module" }),
  loadPart: async (part) =>
    (await (part === "words" ? import("#module/words.mjs") : import("#module/whole.mjs"))).default,
});

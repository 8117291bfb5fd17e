import { createEngine } from "../engine.ts";
import { MazelabError } from "../errors.ts";
import { performJob } from "../jobs/perform.ts";
import type { Reply, Request } from "./protocol.ts";

const loading = createEngine();

function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === "object")
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

function reply(message: Reply): void {
  postMessage(message, { transfer: [...buffersIn(message)] });
}

async function perform({ name, input, words }: Request): Promise<unknown> {
  const engine = await loading;
  if (words) engine.useWords(words);
  return performJob(engine, name, input, (done) => reply({ type: "progress", done }));
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  reply({ type: "progress", done: 0 });
  try {
    reply({ type: "done", output: await perform(data) });
  } catch (error) {
    if (!(error instanceof MazelabError)) return reply({ type: "broken", message: String(error) });
    const { code, message, line, column } = error;
    reply({ type: "refused", error: { code, message, line, column } });
  }
});

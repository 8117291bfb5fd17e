import leanBinary from "#module/lean.mjs";
import { Engine } from "../engine.ts";
import { MazelabError } from "../errors.ts";
import { compile, instantiate } from "../instantiate.ts";
import { performJob } from "../jobs/perform.ts";
import type { Reply, Request } from "./protocol.ts";

let loading: Promise<Engine> | undefined;

function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === "object")
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

function reply(message: Reply): void {
  postMessage(message, { transfer: [...buffersIn(message)] });
}

function askForWholeModule(): never {
  reply({ type: "lacking" });
  throw new Error("the lean module lacks this function");
}

async function start(binary = leanBinary): Promise<Engine> {
  return new Engine(await instantiate(await compile(binary), askForWholeModule));
}

async function perform({ name, input, words, binary }: Request): Promise<unknown> {
  const engine = await (loading ??= start(binary));
  if (words) engine.useWords(words);
  return performJob(engine, name, input, (done) => reply({ type: "progress", done }));
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  reply({ type: "progress", done: 0 });
  try {
    reply({ type: "done", output: await perform(data) });
  } catch (error) {
    if (!(error instanceof MazelabError)) return reply({ type: "broken", message: String(error) });
    const { code, message, line, column, assumed } = error;
    reply({ type: "refused", error: { code, message, line, column, assumed } });
  }
});

import type { Board } from "../boards.ts";
import { wordList } from "../engine.ts";
import { MazelabError } from "../errors.ts";
import { Performer } from "../jobs/perform.ts";
import { modulesOf } from "./modules.ts";
import { boardIn, type PartName, type Reply, type Request } from "./protocol.ts";

function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (value && typeof value === "object")
    for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

function reply(message: Reply): void {
  postMessage(message, { transfer: [...buffersIn(message)] });
}

const failures = {
  engine: {
    code: "engine-stopped",
    message: "this needs the rest of the engine, which could not be loaded; the puzzle is kept",
  },
  words: { code: "needs-words", message: "the word list could not be loaded" },
};
let onPart: (text: string | undefined) => void = () => {};

function fetchPart(part: PartName): Promise<string> {
  return new Promise((resolve, reject) => {
    onPart = (text) => (text === undefined ? reject(new MazelabError(failures[part])) : resolve(text));
    reply({ type: "needs", part });
  });
}

wordList.load = () => fetchPart("words");
const engineFor = modulesOf(() => fetchPart("engine"));
const performer = new Performer(engineFor);
const spentBytes = 2 ** 30;
let heldBoard: Board | undefined;

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if (data.type === "part") return onPart(data.text);
  reply({ type: "progress", done: 0 });
  const input = data.sameBoard ? Object.assign({}, data.input, { board: heldBoard }) : data.input;
  heldBoard = boardIn(input) ?? heldBoard;
  try {
    const output = await performer.perform(data.name, input, (done) => reply({ type: "progress", done }));
    reply({ type: "done", output });
  } catch (error) {
    if (!(error instanceof MazelabError)) return reply({ type: "broken", message: String(error) });
    const isSpent = (await engineFor("core")).memory().reserved > spentBytes;
    reply({ type: "refused", error: { ...error, message: error.message }, isSpent });
  }
});

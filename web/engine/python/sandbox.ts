import lock from "pyodide/pyodide-lock.json?url";
import glue from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
// oxlint-disable-next-line import/default -- `?url` gives the address of the file, and not its exports
import loader from "pyodide/pyodide.mjs?url";
import library from "pyodide/python_stdlib.zip?url";
import { MazelabError } from "../errors.ts";
import type { RatQuestion } from "../jobs/rat.ts";
import {
  completed,
  limitError,
  msUntilKilled,
  pythonLimits,
  readReply,
  type Run,
  type RunRequest,
} from "./protocol.ts";
import type { Played } from "./referee.ts";
// oxlint-disable-next-line import/default -- as above
import refereeUrl from "./referee.ts?worker&url";
import workerSource from "./sandbox-worker.js?raw";
import { packageFiles, packageName } from "./sources.ts";

/** All that the worker is given. */
export interface Supplies {
  pyodide: Record<"loader" | "glue" | "wasm" | "library" | "lock", ArrayBuffer>;
  packageName: string;
  packageFiles: Record<string, string>;
  megabytes: number;
}

/** A request as JSON. A bot's also has its game, and the code of `referee.ts`. */
export interface Task {
  request: string;
  bot?: { game: RatQuestion; referee: ArrayBuffer };
}

type Message = { reply: string; played?: Played } | { failure: string };

// Python can reach the JavaScript round it. So it runs in a worker, which cannot navigate or draw, of a frame
// with an opaque origin, which has no storage, under a policy that allows no request.
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src data:";
const framePage = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${policy}">
<script>
  onmessage = ({ source, data: { workerSource, supplies }, ports }) => {
    if (source !== parent) return;
    self.worker = new Worker("data:text/javascript," + encodeURIComponent(workerSource), { type: "module" });
    worker.postMessage(supplies, [...ports]);
  };
</script>`;

const notLoaded = (why: string): MazelabError =>
  new MazelabError({ code: "no-python", message: `Python could not be loaded: ${why}` });

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw notLoaded("check the connection");
  return response.arrayBuffer();
}

async function downloadPyodide(): Promise<Supplies["pyodide"]> {
  const files = await Promise.all([loader, glue, wasm, library, lock].map(download));
  return { loader: files[0], glue: files[1], wasm: files[2], library: files[3], lock: files[4] };
}

class Interpreter {
  readonly #frame = document.createElement("iframe");
  readonly #channel = new MessageChannel();

  async start(signal?: AbortSignal): Promise<void> {
    const supplies: Supplies = {
      pyodide: await downloadPyodide(),
      packageName,
      packageFiles,
      megabytes: pythonLimits.megabytes,
    };
    const frame = Object.assign(this.#frame, { hidden: true, title: "Python", srcdoc: framePage });
    frame.sandbox.add("allow-scripts");
    frame.onload = () =>
      frame.contentWindow?.postMessage({ workerSource, supplies }, "*", [this.#channel.port2]);
    document.body.append(frame);
    const message = await this.#next(signal);
    if ("failure" in message) throw notLoaded(message.failure);
  }

  ask(task: Task, signal: AbortSignal): Promise<Message> {
    this.#channel.port1.postMessage(task);
    return this.#next(signal);
  }

  #next(signal?: AbortSignal): Promise<Message> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#channel.port1.onmessage = ({ data }) => resolve(data);
    });
  }

  /** The worker ends with its frame. */
  stop(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}

/** The last interpreter is kept for more runs of the same program, which alone can have left its mark on it. */
let idle: { interpreter: Interpreter; program: string } | undefined;

/** Runs a program in Pyodide, which is downloaded at the first call. `onStart` hears that it has loaded.
 * With a `game`, the program is a bot that plays it. */
export async function runInSandbox(
  { game, ...request }: RunRequest & { game?: RatQuestion },
  signal?: AbortSignal,
  onStart?: () => void,
): Promise<Run & { played?: Played }> {
  const whole = completed(request);
  const bot = game && { game, referee: await download(refereeUrl) };
  const program = JSON.stringify([whole.source, whole.helpers]);
  const kept = idle?.program === program ? idle.interpreter : idle?.interpreter.stop();
  idle = undefined;
  const interpreter = kept ?? new Interpreter();
  let overdue: AbortSignal | undefined;
  let isSound = false;
  try {
    if (!kept) await interpreter.start(signal);
    onStart?.();
    overdue = AbortSignal.timeout(msUntilKilled(whole));
    const message = await interpreter.ask(
      { request: JSON.stringify(whole), bot },
      AbortSignal.any([overdue, signal ?? []].flat()),
    );
    if ("failure" in message) return { output: "", error: describeCrash(message.failure, whole.seconds) };
    const run = readReply(message.reply, whole.seconds);
    // WebAssembly never gives memory back.
    isSound = run.error?.cause !== "memory";
    return { ...run, played: message.played };
  } catch (error) {
    if (overdue?.aborted) return { output: "", error: limitError("time", whole.seconds) };
    throw error;
  } finally {
    if (isSound && !idle) idle = { interpreter, program };
    else interpreter.stop();
  }
}

function describeCrash(failure: string, seconds: number): Run["error"] {
  if (/MemoryError|out of memory/.test(failure)) return limitError("memory", seconds);
  const isTooDeep = /call stack|recursion/i.test(failure);
  const message = isTooDeep ? "its calls are nested too deeply for a browser" : "Python stopped unexpectedly";
  return { cause: "error", message };
}

// A status line on standard error, for any command that keeps a terminal waiting. The engine's calls block this
// thread, so another draws the line.
import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { printable } from "./printable.ts";
import { drawStatusLine, erase, slots, type StatusLineSetup } from "./status-line.ts";

const shared = new Int32Array(new SharedArrayBuffer(12));
const started = Date.now();
const notAtAll = 2 ** 31 - 1;
let drawer: Worker | undefined;

/** Takes the line away. It comes back a second after `quietSince`. */
function hide(quietSince = Date.now() - started): void {
  while (Atomics.compareExchange(shared, slots.lock, 0, 1) !== 0) Atomics.wait(shared, slots.lock, 1, 100);
  if (shared[slots.isShown]) writeSync(2, erase);
  shared[slots.isShown] = 0;
  shared[slots.quietSince] = quietSince;
  Atomics.store(shared, slots.lock, 0);
}

function hideBeforeWriting(stream: NodeJS.WriteStream): void {
  stream.write = new Proxy(stream.write, {
    apply(write, _target, args) {
      // Drawing over a line that is not yet ended would wipe it out.
      if (drawer) hide(String(args[0]).endsWith("\n") ? undefined : notAtAll);
      return Reflect.apply(write, stream, args);
    },
  });
}

export function startProgress(title: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  const workerData: StatusLineSetup = {
    shared,
    slots,
    erase,
    started,
    title,
    columns: process.stderr.columns || 80,
  };
  drawer = new Worker(`(${drawStatusLine})()`, { eval: true, workerData });
  // The work goes on without its status line.
  drawer.on("error", () => {}).unref();
  for (const stream of [process.stdout, process.stderr]) if (stream.isTTY) hideBeforeWriting(stream);
}

/** Says how far the work has come, such as "maze 3 of 10". */
export function describeProgress(detail: string): void {
  drawer?.postMessage(printable(detail).replaceAll(/\s/g, " "));
}

/** Keeps the line away while the user may be typing, or an earlier command of a pipeline shows its own. */
export async function withoutProgress<T>(waiting: Promise<T>): Promise<T> {
  hide(notAtAll);
  try {
    return await waiting;
  } finally {
    if (drawer) hide();
  }
}

export function endProgress(): void {
  hide(notAtAll);
  void drawer?.terminate();
  drawer = undefined;
}

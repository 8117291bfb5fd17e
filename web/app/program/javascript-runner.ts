import { MazelabError } from "../../engine/errors.ts";
import { limitError, type Run } from "../../engine/python/protocol.ts";
import type { Runner } from "../../engine/testing/trials.ts";

/** The interpreter looks at the clock only between steps, and one step can be long. */
const secondsOfGrace = 3;

/** Runs a program in QuickJS, in a worker that ends when `signal` aborts. */
export function javaScriptRunner(source: string, signal: AbortSignal): Runner {
  let worker: Worker | undefined;
  const stop = (): void => (worker = void worker?.terminate());
  signal.addEventListener("abort", stop);
  const reply = (from: Worker, until: AbortSignal): Promise<Run> =>
    new Promise((resolve, reject) => {
      const message = "the interpreter could not be loaded: check the connection";
      from.onmessage = ({ data }) => resolve(data);
      from.onerror = () => reject(new MazelabError({ code: "no-interpreter", message }));
      until.addEventListener("abort", () => reject(until.reason));
    });

  return async (input, seconds) => {
    signal.throwIfAborted();
    if (!worker) {
      worker = new Worker(new URL("../../engine/script/program-worker.ts", import.meta.url), {
        type: "module",
      });
      await reply(worker, signal);
    }
    worker.postMessage({ source, input, seconds });
    return reply(
      worker,
      AbortSignal.any([signal, AbortSignal.timeout(1000 * (seconds + secondsOfGrace))]),
    ).catch((error: unknown) => {
      if (signal.aborted || error instanceof MazelabError) throw error;
      stop();
      return { output: "", error: limitError("time", seconds) };
    });
  };
}

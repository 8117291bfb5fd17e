import { MazelabError } from "../../engine/errors.ts";
import { limitFaults, limits } from "../../engine/script/limits.ts";
import type { ScriptedRun, ScriptReply, ScriptRequest } from "../../engine/script/worker.ts";

let idle: Worker | undefined;

/** Plays a bot's code in a worker, which is kept for the next game unless it had to be stopped. */
export function runScript(request: ScriptRequest, signal: AbortSignal): Promise<ScriptedRun> {
  if (signal.aborted) return Promise.reject(signal.reason);
  const worker =
    idle ?? new Worker(new URL("../../engine/script/worker.ts", import.meta.url), { type: "module" });
  idle = undefined;
  return new Promise((resolve, reject) => {
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const release = (isSound: boolean): void => {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", abort);
      worker.onmessage = worker.onerror = null;
      if (isSound && !idle) idle = worker;
      else worker.terminate();
    };
    const stop = (reason: unknown): void => (release(false), reject(reason));
    const abort = (): void => stop(signal.reason);
    signal.addEventListener("abort", abort);
    worker.onerror = () =>
      stop(
        new MazelabError({
          code: "bot-stopped",
          message: "the interpreter could not be loaded: check the connection",
        }),
      );
    worker.onmessage = ({ data }: MessageEvent<ScriptReply>) => {
      clearTimeout(watchdog);
      if (data.type === "playing") {
        const overdue = new MazelabError({ code: "bot-time", message: limitFaults.time.message });
        watchdog = setTimeout(() => stop(overdue), 1000 * limits.secondsUntilKilled);
      } else if (data.type === "refused") stop(new MazelabError(data.error));
      else if (data.type === "done") {
        release(true);
        resolve(data.run);
      }
    };
    worker.postMessage(request);
  });
}

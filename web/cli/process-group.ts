import { type ChildProcess, spawn, type SpawnOptions, spawnSync } from "node:child_process";
import { constants } from "node:os";

const isWindows = process.platform === "win32";
const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Ends a process and all that it has started. */
export function endGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // All of them have ended already.
  }
}

/** A signal would end this process without its `exit` event, on which runs are ended and their files removed. */
export function exitOnSignals(): void {
  for (const signal of signals) {
    if (process.listenerCount(signal) === 0)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Starts a process. Whatever it starts ends with it, and all of them end with this one. */
export function spawnGroup(file: string, words: string[], options: SpawnOptions): ChildProcess {
  exitOnSignals();
  const child = spawn(file, words, { ...options, detached: !isWindows });
  const end = (): void => (process.off("exit", end), endGroup(child));
  process.prependListener("exit", end);
  return child.once("exit", end).once("error", end);
}

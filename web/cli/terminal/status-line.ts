/** The places in the array that the two threads share. */
export const slots = { lock: 0, isShown: 1, quietSince: 2 };
export const erase = "\r\x1b[K";

export interface StatusLineSetup {
  shared: Int32Array;
  slots: typeof slots;
  erase: string;
  /** The time from which `quietSince` counts, in milliseconds. */
  started: number;
  title: string;
  columns: number;
}

/**
 * Redraws the status line whenever the terminal has been quiet for a second. Its source text is run in a thread of
 * its own, so it may use nothing outside itself.
 */
export function drawStatusLine(): void {
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const { writeSync } = process.getBuiltinModule("node:fs");
  const setup: StatusLineSetup = workerData;
  const { lock, isShown, quietSince } = setup.slots;
  let detail = "working";
  parentPort?.on("message", (text: string) => (detail = text));
  setInterval(() => {
    if (Atomics.compareExchange(setup.shared, lock, 0, 1) !== 0) return;
    try {
      const elapsed = Date.now() - setup.started;
      if (elapsed - setup.shared[quietSince] < 1000) return;
      const line = `${setup.title}: ${detail}… ${Math.floor(elapsed / 1000)} s`;
      writeSync(2, setup.erase + line.slice(0, setup.columns - 1));
      setup.shared[isShown] = 1;
    } finally {
      Atomics.store(setup.shared, lock, 0);
      Atomics.notify(setup.shared, lock);
    }
  }, 200);
}

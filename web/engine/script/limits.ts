/** What a user's bot may use in one game. Python has its own limits on memory. */
export const limits = {
  seconds: 5,
  /** The interpreter looks at the clock only between steps, and one step can be long. Then it is killed. */
  secondsUntilKilled: 8,
  megabytes: 64,
  /** More would overflow the host's own stack first, and lose the line. */
  stackBytes: 200 * 1024,
  logEntries: 2000,
  entryLength: 500,
};

export interface ScriptFault {
  cause: "error" | "time" | "memory" | "stack";
  message: string;
  line?: number;
  column?: number;
}

export const limitFaults = {
  time: {
    cause: "time",
    message: `the bot ran for more than ${limits.seconds} seconds: is there an endless loop?`,
  },
  memory: { cause: "memory", message: `the bot needed more than ${limits.megabytes} MB of memory` },
  stack: {
    cause: "stack",
    message: "the bot's calls are nested too deeply: use a loop and an array in place of recursion",
  },
} satisfies Record<string, ScriptFault>;

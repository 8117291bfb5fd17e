import type { Board } from "../boards.ts";
import type { ErrorDetails } from "../errors.ts";
import type * as jobs from "../jobs/index.ts";
import type { JobContext } from "../jobs/job.ts";

type Exports = typeof jobs;

export type JobName = {
  [Name in keyof Exports]: JobContext extends Parameters<Exports[Name]>[0]
    ? Parameters<Exports[Name]>[0] extends JobContext
      ? Name
      : never
    : never;
}[keyof Exports];
export type JobInput<Name extends JobName> = Parameters<Exports[Name]>[1];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Exports[Name]>>;

/** The board that a job is about, if any. */
export function boardIn(input: unknown): Board | undefined {
  return typeof input === "object" && input !== null ? Reflect.get(input, "board") : undefined;
}

/** What a worker does not carry, and asks its page for: the whole module, or the built-in word list. */
export type PartName = "engine" | "words";

export type Request =
  /** With `sameBoard`, the input leaves out its board, which is that of the last job that had one. */
  | { type: "job"; name: JobName; input: unknown; sameBoard: boolean }
  /** It has no text if it could not be loaded. */
  | { type: "part"; text?: string };

export type Reply =
  | { type: "progress"; done: number }
  | { type: "needs"; part: PartName }
  | { type: "done"; output: unknown }
  /** A worker that `isSpent` holds nearly all the memory that it can have, and is best replaced. */
  | { type: "refused"; error: ErrorDetails; isSpent?: boolean }
  | { type: "broken"; message: string };

/** Does one of the engine's jobs, in a worker or in place. */
export type Ask = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

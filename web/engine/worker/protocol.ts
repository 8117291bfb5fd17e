import type { ErrorDetails } from "../errors.ts";
import type * as jobs from "../jobs/index.ts";
import type { Workshop } from "../jobs/job.ts";

type Exports = typeof jobs;

export type JobName = {
  [Name in keyof Exports]: Workshop extends Parameters<Exports[Name]>[0]
    ? Parameters<Exports[Name]>[0] extends Workshop
      ? Name
      : never
    : never;
}[keyof Exports];
export type JobInput<Name extends JobName> = Parameters<Exports[Name]>[1];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Exports[Name]>>;

export interface Request {
  name: JobName;
  input: unknown;
  /** The built-in word list, once a job has asked for it. */
  words?: string;
  /** The whole module, for a new worker to run in place of its lean one. */
  binary?: string;
}

export type Reply =
  | { type: "progress"; done: number }
  | { type: "done"; output: unknown }
  | { type: "refused"; error: ErrorDetails }
  | { type: "lacking" }
  | { type: "broken"; message: string };

/** A line of the program or of one of its helper modules. */
export interface SourceLine {
  file: string;
  line: number;
}

export interface Program {
  source: string;
  /** The name of its file, for messages: `program.py` unless given. */
  name?: string;
  /** The modules that it may import, by their files' names, as in `grid.py`. */
  helpers?: Record<string, string>;
}

export interface RunRequest extends Program {
  /** The puzzle's text. The program finds it in any file, on standard input, or as a method's arguments. */
  input: string;
  seconds?: number;
  /** Whether to run it a second time, and record its searches. */
  record?: boolean;
}

export interface RunError extends Partial<SourceLine> {
  cause: "error" | "import" | "time" | "memory" | "output";
  message: string;
  /** The module that is missing. */
  module?: string;
}

/** One search as the program made it. An entry is an item that was put in the frontier. */
export interface RecordedSearch {
  /** The container, as the source spells it. */
  frontier: string;
  discipline: "queue" | "stack" | "priority" | "named" | "layers" | "recursion";
  /** For each entry: the entry whose expansion queued it, or -1; and its index in the log's `lines`. */
  parents: number[];
  lines: number[];
  /** The entries in the order in which they were taken. */
  takes: number[];
  /** The entries' fields, a column for each, with no meaning attached. */
  numbers: (number | null)[][];
  texts: string[][];
  takeLine: number;
  putLine: number;
  /** What was returned or printed after it, in order. */
  reports: { line: number; text: string }[];
  /** Whether the search went on after the recording stopped. */
  cut: boolean;
}

export interface ProgramLog {
  lines: SourceLine[];
  searches: RecordedSearch[];
  cut: boolean;
}

export interface Run {
  /** The end of what it printed. What a `Solution` method returned is the last line. */
  output: string;
  /** That result alone, as JSON. */
  returned?: string;
  error?: RunError;
  log?: ProgramLog;
}

/** Rejects only if it is aborted or Python cannot be started: a program's own failure is the run's `error`. */
export type PythonRunner = (request: RunRequest, signal?: AbortSignal) => Promise<Run>;

export const defaultName = "program.py";

export const pythonLimits = { seconds: 30, megabytes: 1024 };

/** A request as `runner.py` takes it. */
export function completed(request: RunRequest): Required<RunRequest> & { megabytes: number } {
  const { source, input, name = defaultName, helpers = {}, record = false } = request;
  const { seconds = pythonLimits.seconds } = request;
  // Python accepts a byte order mark in a file, but not in a string.
  const unmarked = source.replace(/^\ufeff/, "");
  return { source: unmarked, input, name, helpers, record, seconds, megabytes: pythonLimits.megabytes };
}

/** When a run that has ignored its time limit is killed. A recorded one has two runs and a log to write. */
export function msUntilKilled({ seconds, record }: Required<RunRequest>): number {
  return 1000 * (record ? 3 * seconds + 30 : seconds + 3);
}

export function limitError(cause: "time" | "memory", seconds: number): RunError {
  const message =
    cause === "time"
      ? `it ran for more than ${seconds} second${seconds === 1 ? "" : "s"}: is there an endless loop?`
      : `it needed more than ${pythonLimits.megabytes} MB of memory`;
  return { cause, message };
}

export function readReply(reply: string, seconds: number): Run {
  const run: Run = JSON.parse(reply);
  const cause = run.error?.cause;
  if (cause !== "time" && cause !== "memory") return run;
  return { ...run, error: { ...run.error, ...limitError(cause, seconds) } };
}

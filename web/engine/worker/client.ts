import type { Board } from "../boards.ts";
import { MazelabError } from "../errors.ts";
import {
  boardIn,
  type JobInput,
  type JobName,
  type JobOutput,
  type PartName,
  type Reply,
  type Request,
} from "./protocol.ts";

export interface WorkerSetup {
  spawn(): Worker;
  loadPart(part: PartName): Promise<string>;
}

export interface RunOptions {
  /** A job that is nearly done when this aborts still answers; any other rejects. */
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

interface Job extends RunOptions {
  name: JobName;
  input: unknown;
  crashes: number;
  resolve(output: never): void;
  reject(error: unknown): void;
}

// A new worker takes about this long to start, so an unwanted job gets this long to end by itself.
const graceMs = 200;
// A worker that has been killed says nothing: it only fails to take up the next job.
const silenceMs = 4000;
// The jobs that bring another board, and how long one waits for a trace.
const boardBringers = new Set<JobName>(["read", "readLink", "generate", "boardOfPart"]);
const patienceMs = 600;

/** Runs jobs one at a time in a worker, which it replaces to cancel a job or to recover from a crash. */
export class EngineClient {
  readonly #setup: WorkerSetup;
  #worker: Worker | undefined;
  /** The revision of the puzzle that the worker holds. Boards are immutable, so each is its own. */
  #heldBoard: Board | undefined;
  #hasAnswered = false;
  #waiting: Job[] = [];
  #running: Job | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: WorkerSetup) {
    this.#setup = setup;
  }

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: RunOptions = {},
  ): Promise<JobOutput<Name>> {
    let abandon: () => void;
    const output = new Promise<JobOutput<Name>>((resolve, reject) => {
      const job: Job = { ...options, name, input, crashes: 0, resolve, reject };
      abandon = () => this.#abandon(job);
      options.signal?.addEventListener("abort", abandon);
      this.#enqueue(job);
    });
    // One signal may serve a whole game or tournament, and would hold every job's input and output.
    return output.finally(() => options.signal?.removeEventListener("abort", abandon));
  }

  /** Gives the engine's memory back. The next job starts a new worker. */
  rest(): void {
    if (!this.#running) this.#stopWorker();
  }

  #enqueue(job: Job): void {
    if (job.signal?.aborted) job.reject(job.signal.reason);
    else this.#waiting.push(job);
    this.#startNext();
    if (boardBringers.has(job.name)) setTimeout(() => this.#overtakeTrace(job), patienceMs);
  }

  /** A long trace is of a board that the job is likely to replace, so it starts again afterwards. */
  #overtakeTrace(job: Job): void {
    const trace = this.#running;
    if (trace?.name !== "trace" || !this.#hasAnswered || !this.#waiting.includes(job)) return;
    this.#stopWorker();
    this.#enqueue(trace);
  }

  #abandon(job: Job): void {
    if (job !== this.#running) {
      this.#waiting = this.#waiting.filter((other) => other !== job);
      return job.reject(job.signal?.reason);
    }
    const stop = (): void => {
      if (job !== this.#running) return;
      if (!this.#hasAnswered) return void setTimeout(stop, graceMs);
      this.#stopWorker();
      this.#enqueue(job);
    };
    setTimeout(stop, graceMs);
  }

  #stopWorker(): void {
    clearTimeout(this.#silence);
    this.#worker?.terminate();
    this.#worker = this.#running = this.#heldBoard = undefined;
    this.#hasAnswered = false;
  }

  #startNext(): void {
    if (this.#running || !(this.#running = this.#waiting.shift())) return;
    try {
      this.#worker ??= this.#spawn();
      this.#worker.postMessage(this.#requestFor(this.#running));
      if (this.#hasAnswered) this.#silence = setTimeout(() => this.#recover("it fell silent"), silenceMs);
    } catch (error) {
      this.#recover(String(error));
    }
  }

  #requestFor({ name, input }: Job): Request {
    const board = boardIn(input);
    const sameBoard = board !== undefined && board === this.#heldBoard;
    this.#heldBoard = board ?? this.#heldBoard;
    return {
      type: "job",
      name,
      input: sameBoard ? Object.assign({}, input, { board: undefined }) : input,
      sameBoard,
    };
  }

  #spawn(): Worker {
    const worker = this.#setup.spawn();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.#worker && this.#hear(data);
    worker.onerror = (event) =>
      worker === this.#worker && this.#recover(event.message ?? "it could not be loaded");
    return worker;
  }

  #recover(cause: string): void {
    const job = this.#running;
    this.#stopWorker();
    if (job && job.crashes++ === 0) return this.#enqueue(job);
    const message = `the engine stopped (${cause}) and will start afresh; the puzzle is kept`;
    job?.reject(new MazelabError({ code: "engine-stopped", message }));
    this.#startNext();
  }

  #hear(reply: Reply): void {
    const job = this.#running;
    clearTimeout(this.#silence);
    this.#hasAnswered = true;
    if (!job) return;
    if (reply.type === "progress") return job.onProgress?.(reply.done);
    if (reply.type === "needs") return void this.#supply(reply.part);
    if (reply.type === "broken") return this.#recover(reply.message);
    this.#running = undefined;
    if (reply.type === "done") job.resolve(reply.output as never);
    else {
      if (reply.isSpent) this.#stopWorker();
      job.reject(new MazelabError(reply.error));
    }
    this.#startNext();
  }

  async #supply(part: PartName): Promise<void> {
    const worker = this.#worker;
    const text = await this.#setup.loadPart(part).catch(() => undefined);
    if (worker === this.#worker) worker?.postMessage({ type: "part", text } satisfies Request);
  }
}

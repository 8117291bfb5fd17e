/// <reference lib="esnext.disposable" preserve="true" />
import type { Board, Place } from "./boards.ts";
import { type Answer, checkRequest, type Check, type CheckOptions, type Progress } from "./check.ts";
import type { Difficulty } from "./difficulty.ts";
import { traceOf } from "./derive-trace.ts";
import { MazelabError } from "./errors.ts";
import type { Estimates } from "./estimates.ts";
import { type EventLog, joinLogs, type Recording } from "./event-log.ts";
import { type Native, type NativePuzzle, unwrap } from "./native.ts";
import type { Moves, Reading, SolveOptions } from "./options.ts";
import { type BareResult, type Batch, pointsOf, type Result, withPaths } from "./result.ts";
import type { Hazards } from "./rules.ts";
import { solveBetween } from "./solve-between.ts";
import type { Trace } from "./trace.ts";
import { warnOfUnknown } from "./unknown-options.ts";

/** @internal */
export interface Handle {
  native: NativePuzzle;
  kind: string;
  isGame: boolean;
  /** Where the puzzle lies in the module's memory. */
  address: number;
  /** 0 where the puzzle is no grid. */
  width: number;
  reading: Reading;
}

/** Frees a puzzle that was never disposed, if and when the garbage collector gets to it. */
const forgotten = new FinalizationRegistry((native: NativePuzzle) => native.delete());

/** An open puzzle. It answers any number of queries, and holds memory until it is disposed. */
export class Puzzle {
  readonly kind: string;
  readonly reading: Reading;
  /** @internal */
  readonly module: Native;
  readonly #width: number;
  readonly #isGame: boolean;
  readonly #address: number;
  #native: NativePuzzle | undefined;

  /** @internal */
  constructor(module: Native, { native, kind, isGame, address, width, reading }: Handle) {
    this.module = module;
    this.#native = native;
    this.#width = width;
    this.kind = kind;
    this.reading = reading;
    this.#isGame = isGame;
    this.#address = address;
    forgotten.register(this, native, this);
  }

  /** @internal */
  get native(): NativePuzzle {
    if (!this.#native) throw new MazelabError({ code: "disposed", message: "this puzzle has been disposed" });
    return this.#native;
  }

  solve(options: SolveOptions = {}): Result {
    const { module, native } = this;
    const quick = this.kind === "maze" && options && solveBetween(module, this.#address, options);
    if (quick) return withPaths(quick, this.#width);
    warnOfUnknown(options, "solve");
    const reply = this.#isGame ? module.solveGame(native, options) : module.solve(native, options);
    return withPaths(unwrap<BareResult>(reply), this.#width);
  }

  /** Answers a query for each four numbers of `ends`: x and y of the start, then of the goal. */
  solveMany(ends: ArrayLike<number>, options: { moves?: Moves; paths?: boolean } = {}): Batch {
    warnOfUnknown(options, "solveMany");
    return unwrap(this.module.solveMany(this.native, { ...options, ends: Float64Array.from(ends ?? []) }));
  }

  /**
   * Readies a maze for many queries under one move rule, as it would itself after enough of them. Of several
   * paths that cost the same, a prepared maze may give another than it did before.
   */
  prepare(options: { moves?: Moves } = {}): void {
    warnOfUnknown(options, "prepare");
    unwrap(this.module.prepare(this.native, options));
  }

  /** Gives cells of a maze or a hill new values, as a board has them. If one change is refused, none is made. */
  edit(changes: [x: number, y: number, value: number][]): void {
    unwrap(this.module.edit(this.native, changes));
  }

  /** Solves, and records every step. `onProgress` hears the steps so far, now and then, and must not throw. */
  trace(
    options: SolveOptions = {},
    onProgress: (steps: number) => void = () => {},
  ): Result & { trace: Trace } {
    const { result, ...recording } = this.record(options, onProgress);
    return Object.assign(result, { trace: traceOf(recording) });
  }

  /** As `trace`, with the log alone. @internal */
  record(options: SolveOptions, onProgress: (steps: number) => void): Recording & { result: Result } {
    warnOfUnknown(options, "trace");
    const parts: EventLog[] = [];
    const reply = this.module.record(this.native, options, (part: EventLog, steps: number) => {
      parts.push(part);
      onProgress(steps);
    });
    const { result, lastPart, ...figures } = unwrap<
      Omit<Recording, "log"> & { result: BareResult; lastPart: EventLog }
    >(reply);
    const log = parts.length === 0 ? lastPart : joinLogs([...parts, lastPart]);
    return {
      ...figures,
      log,
      hasHalves: result.algorithm === "bidirectional",
      result: withPaths(result, this.#width),
    };
  }

  /** The states at the head of the search's queue after `step` expansions, the next first. */
  queue(options: Omit<SolveOptions, "count"> & { step: number; count?: number }): Uint32Array {
    return unwrap(this.module.queue(this.native, options));
  }

  /** The states that one move leads to from this one. */
  neighbours(state: number, options: SolveOptions = {}): Uint32Array {
    return unwrap(this.module.neighbours(this.native, { ...options, state }));
  }

  /** The least cost from the start to each state, and `Infinity` where there is no way. */
  distances(options: SolveOptions = {}): Float64Array {
    warnOfUnknown(options, "distances");
    return unwrap(this.module.distances(this.native, options));
  }

  /** 1 for each state that lies on some shortest path, and the number of such paths. */
  shortestPaths(options: SolveOptions = {}): { passes: Uint8Array; count: number } {
    warnOfUnknown(options, "shortestPaths");
    return unwrap(this.module.shortestPaths(this.native, options));
  }

  /** 1 for each state that can be reached, and the way to the one nearest the goal. */
  nearestMiss(options: SolveOptions = {}): { reachable: Uint8Array; states: Uint32Array } {
    return unwrap(this.module.nearestMiss(this.native, options));
  }

  /** How hard a person finds it to see the best way. */
  difficulty(options: SolveOptions = {}): Difficulty {
    return unwrap(this.module.difficulty(this.native, options));
  }

  /** Where a graph's h is too high for A*, or falls too steeply, on the way to its goals or to `to`. */
  estimates(options: Pick<SolveOptions, "to"> = {}): Estimates {
    return unwrap(this.module.estimates(this.native, options));
  }

  /** How a maze's hazards move. */
  hazards(): Hazards {
    return unwrap(this.module.hazards(this.native, null));
  }

  /** Judges a number or a path, and says why it is wrong. */
  check(answer: Answer, options: CheckOptions = {}): Check {
    const request = checkRequest(answer, options);
    warnOfUnknown(options, "check");
    const result = unwrap<Check>(this.module.check(this.native, request));
    for (const walk of [result, ...result.causes, ...result.possibleCauses])
      if (walk.states) walk.path = this.#places(walk.states, result.width);
    return result;
  }

  /** Referees a walk from the start, as far as it has come. An empty walk stands at the start. */
  referee(walk: Place[], options: CheckOptions & { hint?: boolean } = {}): Progress {
    warnOfUnknown(options, "referee");
    const reply = this.module.referee(this.native, { ...options, walk });
    const { hint, ...progress } = unwrap<Omit<Progress, "hint"> & { hint?: Uint32Array }>(reply);
    const path = this.#places(progress.states);
    return { ...progress, path, ...(hint && { hint: this.#places(hint)[0] ?? null }) };
  }

  #places(states: Uint32Array, width = this.#width): Place[] {
    return width === 0 ? this.names(states) : pointsOf(states, width);
  }

  /** States as people write them: "(3, 4)", codes or words. */
  names(states: ArrayLike<number>): string[] {
    return unwrap(this.module.names(this.native, Uint32Array.from(states)));
  }

  /** With `part`: the board on which that part of its problem is played. */
  board<B extends Board = Board>({ part }: { part?: 1 | 2 } = {}): B {
    const { module, native } = this;
    return unwrap(part ? module.boardOfPart(native, { part }) : module.board(native, null));
  }

  /** The puzzle's own text form, which opens as the same puzzle. */
  text(): string {
    return unwrap(this.module.text(this.native, null));
  }

  dispose(): void {
    forgotten.unregister(this);
    this.#native?.delete();
    this.#native = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

import { type Board, type Place } from "./boards.ts";
import { type Answer, checkRequest, type Check, type CheckOptions, type Progress } from "./check.ts";
import { MazelabError } from "./errors.ts";
import { type Native, type NativePuzzle, unwrap } from "./native.ts";
import type { Moves, Reading, SolveOptions } from "./options.ts";
import { askPrepared } from "./prepared.ts";
import { type BareResult, type Batch, pointsOf, type Result, withPaths } from "./result.ts";
import type { Trace } from "./trace.ts";

/** @internal */
export interface Handle {
  native: NativePuzzle;
  kind: string;
  /** 0 where the puzzle is no grid. */
  width: number;
  reading: Reading;
}

/** An open puzzle. It answers any number of queries, and holds memory until it is disposed. */
export class Puzzle {
  readonly kind: string;
  readonly reading: Reading;
  /** @internal */
  readonly module: Native;
  readonly #width: number;
  #native: NativePuzzle | undefined;
  /** Where the puzzle lies in the module's memory; 0 unless it may be prepared. */
  #address = 0;

  /** @internal */
  constructor(module: Native, { native, kind, width, reading }: Handle) {
    this.module = module;
    this.#native = native;
    this.#width = width;
    this.kind = kind;
    this.reading = reading;
  }

  /** @internal */
  get native(): NativePuzzle {
    if (!this.#native) throw new MazelabError({ code: "disposed", message: "this puzzle has been disposed" });
    return this.#native;
  }

  solve(options: SolveOptions = {}): Result {
    const quick = this.#address !== 0 && options && askPrepared(this.module, this.#address, options);
    if (quick) return withPaths(quick, this.#width);
    const result = unwrap<BareResult>(this.module.solve(this.native, options));
    if (result.prepared) this.#address ||= this.module.addressOf(this.native);
    return withPaths(result, this.#width);
  }

  /** Answers a query for each four numbers of `ends`: x and y of the start, then of the goal. */
  solveMany(ends: ArrayLike<number>, options: { moves?: Moves; paths?: boolean } = {}): Batch {
    return unwrap(this.module.solveMany(this.native, { ...options, ends: Float64Array.from(ends ?? []) }));
  }

  /**
   * Readies a maze for many queries under one move rule, as it would itself after enough of them. Of several
   * paths that cost the same, a prepared maze may give another than it did before.
   */
  prepare(options: { moves?: Moves } = {}): void {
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
    const reply = this.module.trace(this.native, options, onProgress);
    return withPaths(unwrap<BareResult & { trace: Trace }>(reply), this.#width);
  }

  /** The states at the head of the search's queue after `step` expansions, the next first. */
  queue(options: SolveOptions & { step: number; count?: number }): Uint32Array {
    return unwrap(this.module.queue(this.native, options));
  }

  /** The states that one move leads to from this one. */
  neighbours(state: number, options: SolveOptions = {}): Uint32Array {
    return unwrap(this.module.neighbours(this.native, { ...options, state }));
  }

  /** The least cost from the start to each state, and `Infinity` where there is no way. */
  distances(options: SolveOptions = {}): Float64Array {
    return unwrap(this.module.distances(this.native, options));
  }

  /** 1 for each state that lies on some shortest path, and the number of such paths. */
  shortestPaths(options: SolveOptions = {}): { passes: Uint8Array; count: number } {
    return unwrap(this.module.shortestPaths(this.native, options));
  }

  /** 1 for each state that can be reached, and the way to the one nearest the goal. */
  nearestMiss(options: SolveOptions = {}): { reachable: Uint8Array; states: Uint32Array } {
    return unwrap(this.module.nearestMiss(this.native, options));
  }

  /** Judges a number or a path, and says why it is wrong. */
  check(answer: Answer, options: CheckOptions = {}): Check {
    const result = unwrap<Check>(this.module.check(this.native, checkRequest(answer, options)));
    for (const walk of [result, ...result.causes]) if (walk.states) walk.path = this.#places(walk.states);
    return result;
  }

  /** Referees a walk from the start, as far as it has come. An empty walk stands at the start. */
  referee(walk: Place[], options: CheckOptions & { hint?: boolean } = {}): Progress {
    const reply = this.module.referee(this.native, { ...options, walk });
    const { hint, ...progress } = unwrap<Omit<Progress, "hint"> & { hint?: Uint32Array }>(reply);
    const path = this.#places(progress.states);
    return { ...progress, path, ...(hint && { hint: this.#places(hint)[0] ?? null }) };
  }

  #places(states: Uint32Array): Place[] {
    return this.#width === 0 ? this.names(states) : pointsOf(states, this.#width);
  }

  /** States as people write them: "(3, 4)", codes or words. */
  names(states: ArrayLike<number>): string[] {
    return unwrap(this.module.names(this.native, Uint32Array.from(states)));
  }

  board<B extends Board = Board>(): B {
    return unwrap(this.module.board(this.native, null));
  }

  /** The puzzle's own text form, which opens as the same puzzle. */
  text(): string {
    return unwrap(this.module.text(this.native, null));
  }

  dispose(): void {
    this.#native?.delete();
    this.#native = undefined;
    this.#address = 0;
  }
}

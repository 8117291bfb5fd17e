import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { MazelabError } from "../errors.ts";
import type { RatGame } from "../rat/stepping.ts";
import type { RatAction } from "../rat/types.ts";
import { limitFaults, limits, type ScriptFault } from "./limits.ts";
import { prelude } from "./prelude.ts";
import { watched, type WatchedCode, watcher } from "./rejections.ts";

export interface LogEntry {
  /** The number of actions made before it. */
  time: number;
  text: string;
}

export interface ScriptReport {
  log: LogEntry[];
  /** Entries past the log's limit. */
  unlogged: number;
  /** What stopped the bot, unless it ran to its end or to the game's. */
  fault?: ScriptFault;
}

const fileName = "bot.js";
const pagesInMegabyte = 16;
const msToDescribeFault = 500;

function faultOf(thrown: unknown, rewritten?: WatchedCode): ScriptFault {
  const { name, message, stack } = Object(thrown);
  const [, line, column] = /bot\.js:(\d+):(\d+)/.exec(String(stack))?.map(Number) ?? [];
  const place = line ? { line, column: rewritten?.columnAt(line, column) ?? column } : {};
  if (message === "stack overflow") return { ...limitFaults.stack, ...place };
  if (message === "out of memory") return { ...limitFaults.memory, ...place };
  const text =
    name && message !== undefined ? `${name}: ${message}` : `the bot threw ${JSON.stringify(thrown)}`;
  return { cause: "error", message: text.slice(0, limits.entryLength), ...place };
}

/** An interpreter for one game. It has memory of its own, which goes when it does, so nothing in it is freed. */
export class Sandbox {
  readonly #context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  readonly #report: ScriptReport = { log: [], unlogged: 0 };
  #time = 0;
  #deadline = Infinity;
  /** The bot has tried to act after the game's end, which ends the bot too. */
  #isDismissed = false;

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory) {
    this.#context = context;
    this.#memory = memory;
    context.runtime.setMaxStackSize(limits.stackBytes);
    context.runtime.setInterruptHandler(() => this.#isDismissed || performance.now() > this.#deadline);
  }

  static async create(): Promise<Sandbox> {
    // QuickJS's own memory limit cannot see the size of a block under Emscripten.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * pagesInMegabyte,
      maximum: limits.megabytes * pagesInMegabyte,
    });
    const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    return new Sandbox(module.newContext(), wasmMemory);
  }

  /** Lets a bot's code act in a game. The code can reach nothing but `rat` and `console`. */
  play(code: string, game: RatGame): ScriptReport {
    this.#install(game);
    this.#deadline = performance.now() + 1000 * limits.seconds;
    try {
      return this.#run(code);
    } catch (error) {
      // The interpreter itself gave way.
      if (error instanceof RangeError || /recursion/.test(String(error)))
        return { ...this.#report, fault: limitFaults.stack };
      if (error instanceof WebAssembly.RuntimeError) return { ...this.#report, fault: limitFaults.memory };
      throw error;
    }
  }

  #run(code: string): ScriptReport {
    const rewritten = watched(code);
    const thrown = rewritten ? this.#evaluateWatched(rewritten.code) : this.#evaluate(code);
    if (this.#isDismissed) return this.#report;
    const isLate = performance.now() > this.#deadline;
    // The place that QuickJS gives for an interruption is that of some earlier call, so none is named.
    if (isLate) return { ...this.#report, fault: limitFaults.time };
    if (!thrown) return { ...this.#report, fault: undefined };
    this.#deadline = performance.now() + msToDescribeFault;
    const value: unknown = this.#context.dump(thrown);
    const fault = faultOf(value, rewritten);
    // With no room left even for an error, QuickJS throws null.
    const isFull = !value && this.#memory.buffer.byteLength > 0.9 * limits.megabytes * 2 ** 20;
    return { ...this.#report, fault: isFull ? limitFaults.memory : fault };
  }

  /** What the code threw, if anything. */
  #evaluate(code: string): QuickJSHandle | undefined {
    const result = this.#context.evalCode(code, fileName, { type: "global" });
    if (result.error) return result.error;
    return this.#context.runtime.executePendingJobs().error;
  }

  /** Also gives a rejection that the code left unhandled. */
  #evaluateWatched(code: string): QuickJSHandle | undefined {
    const context = this.#context;
    const throwUnhandled = context.unwrapResult(context.evalCode(watcher, "rat"));
    return this.#evaluate(code) ?? context.callFunction(throwUnhandled, context.undefined).error;
  }

  #install(game: RatGame): void {
    const context = this.#context;
    const expose = (answer: (text: string) => unknown): QuickJSHandle =>
      context.newFunction("", (text) =>
        context.newString(JSON.stringify(answer(context.getString(text)) ?? null)),
      );
    const [startX, startY] = game.state().position;
    const senses = (): unknown => {
      const { success: _success, smelled: _smelled, ...cells } = game.observation;
      const { position, carrying } = game.state();
      return { cells, x: position[0] - startX, y: position[1] - startY, carrying };
    };
    context.unwrapResult(
      context.callFunction(context.unwrapResult(context.evalCode(prelude, "rat")), context.undefined, [
        context.newString(JSON.stringify(game.briefing)),
        expose((letter) => this.#act(game, letter as RatAction)),
        expose(senses),
        expose((text) => this.#write(text)),
      ]),
    );
  }

  #act(game: RatGame, action: RatAction): boolean | number | null {
    try {
      const { success, smelled } = game.act(action);
      this.#time++;
      return action === "s" ? smelled : success;
    } catch (error) {
      this.#isDismissed = error instanceof MazelabError && game.state().over;
      throw error;
    }
  }

  #write(text: string): void {
    const { log } = this.#report;
    if (log.length === limits.logEntries) this.#report.unlogged++;
    else
      log.push({
        time: this.#time,
        text: text.length > limits.entryLength ? `${text.slice(0, limits.entryLength)}…` : text,
      });
  }
}

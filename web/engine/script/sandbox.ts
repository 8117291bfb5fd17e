import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import type { RatGame } from "../rat/stepping.ts";
import { BotHost, type ScriptReport } from "./bot-host.ts";
import { newInterpreter } from "./interpreter.ts";
import { limitFaults, limits, type ScriptFault } from "./limits.ts";
import { prelude } from "./prelude.ts";
import { watched, type WatchedCode, watcher } from "./rejections.ts";

const fileName = "bot.js";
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

/** An interpreter for one game. */
export class Sandbox {
  readonly #context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  #deadline = Infinity;

  private constructor(context: QuickJSContext, memory: WebAssembly.Memory) {
    this.#context = context;
    this.#memory = memory;
  }

  static async create(): Promise<Sandbox> {
    const { context, memory } = await newInterpreter(limits.megabytes);
    return new Sandbox(context, memory);
  }

  /** Lets a bot's code act in a game. The code can reach nothing but `rat` and `console`. */
  play(code: string, game: RatGame): ScriptReport {
    const host = new BotHost(game);
    this.#install(host);
    this.#context.runtime.setInterruptHandler(() => host.isDismissed || performance.now() > this.#deadline);
    this.#deadline = performance.now() + 1000 * limits.seconds;
    try {
      return this.#run(code, host);
    } catch (error) {
      // The interpreter itself gave way.
      if (error instanceof RangeError || /recursion/.test(String(error)))
        return { ...host.report, fault: limitFaults.stack };
      if (error instanceof WebAssembly.RuntimeError) return { ...host.report, fault: limitFaults.memory };
      throw error;
    }
  }

  #run(code: string, host: BotHost): ScriptReport {
    const rewritten = watched(code);
    const thrown = rewritten ? this.#evaluateWatched(rewritten.code) : this.#evaluate(code);
    if (host.isDismissed) return host.report;
    const isLate = performance.now() > this.#deadline;
    // The place that QuickJS gives for an interruption is that of some earlier call, so none is named.
    if (isLate) return { ...host.report, fault: limitFaults.time };
    if (!thrown) return { ...host.report, fault: undefined };
    this.#deadline = performance.now() + msToDescribeFault;
    const value: unknown = this.#context.dump(thrown);
    const fault = faultOf(value, rewritten);
    // With no room left even for an error, QuickJS throws null.
    const isFull = !value && this.#memory.buffer.byteLength > 0.9 * limits.megabytes * 2 ** 20;
    return { ...host.report, fault: isFull ? limitFaults.memory : fault };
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

  #install(host: BotHost): void {
    const context = this.#context;
    const expose = (answer: (text: string) => unknown): QuickJSHandle =>
      context.newFunction("", (text) =>
        context.newString(JSON.stringify(answer(context.getString(text)) ?? null)),
      );
    context.unwrapResult(
      context.callFunction(context.unwrapResult(context.evalCode(prelude, "rat")), context.undefined, [
        context.newString(JSON.stringify(host.game.briefing)),
        expose((letter) => host.act(letter)),
        expose(() => host.senses()),
        expose((text) => host.write(text)),
      ]),
    );
  }
}

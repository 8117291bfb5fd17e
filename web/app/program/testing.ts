import { computed, effect, signal } from "@preact/signals";
import type { Board } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import { pickOptions } from "../../engine/options.ts";
import { defaultName } from "../../engine/python/protocol.ts";
import { subjectOf, testProgram, type TestResult } from "../../engine/testing/test-program.ts";
import type { Outcome, Progress, Runner } from "../../engine/testing/trials.ts";
import type { Ask } from "../../engine/worker/protocol.ts";
import { checkingOf } from "../../modes/check/checking.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { loadSandbox } from "../load-sandbox.ts";
import { javaScriptRunner } from "./javascript-runner.ts";
import { type Files, programOf } from "./own-program.ts";
import { inputOf, watchingOf } from "./watching.ts";

async function pythonRunner(
  { [defaultName]: source, ...helpers }: Files,
  stopped: AbortSignal,
): Promise<Runner> {
  const { runInSandbox } = await loadSandbox();
  const runner: Runner = (input, seconds) => runInSandbox({ source, helpers, input, seconds }, stopped);
  // An empty run loads Python, which must not count against the program's time.
  await runner("", 0.1);
  return runner;
}

/** The search for a small puzzle on which the user's program fails. */
class Testing {
  /** Set while it works. */
  readonly progress = signal<Progress | "loading" | undefined>();
  readonly error = signal<MazelabError | undefined>();
  readonly #last = signal<{ board: Board; files: string; result: TestResult } | undefined>();
  /** It holds for the code and the puzzle that it was found with. */
  readonly result = computed(() => {
    const last = this.#last.value;
    return last?.board === this.#lab.board.value && last?.files === this.#files.value
      ? last.result
      : undefined;
  });
  readonly #files = computed(() => JSON.stringify(programOf(this.#lab).files.value));
  readonly #lab: Lab;
  #running: AbortController | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const { checksProgram, options } = checkingOf(lab);
    const asked = computed(() => JSON.stringify([options.value, checksProgram.value]));
    const stopWatching = effect(() => {
      void [lab.board.value, this.#files.value, asked.value];
      this.stop();
    });
    lab.onDispose(() => (stopWatching(), this.stop()));
  }

  /** Nothing but this runs the program, and only the user calls it. */
  async start(): Promise<void> {
    this.stop();
    const lab = this.#lab;
    const running = (this.#running = new AbortController());
    const { signal: stopped } = running;
    const [board, files, program] = [lab.board.peek()!, this.#files.peek(), programOf(lab)];
    const ask: Ask = (name, input) => lab.client.run(name, input, { signal: stopped });
    watchingOf(lab).stop();
    this.#last.value = undefined;
    this.progress.value = "loading";
    try {
      const runner =
        program.language.peek() === "python"
          ? await pythonRunner(program.files.peek(), stopped)
          : javaScriptRunner(program.source.peek(), stopped);
      const result = await testProgram(ask, runner, {
        subject: subjectOf(board),
        rules: pickOptions(checkingOf(lab).options.peek(), "rule"),
        own: { input: await inputOf(lab, stopped), board },
        onProgress: (progress) => void (stopped.aborted || (this.progress.value = progress)),
      });
      if (!stopped.aborted) this.#last.value = { board, files, result };
    } catch (error) {
      if (stopped.aborted) return;
      if (!(error instanceof MazelabError)) throw error;
      this.error.value = error;
    } finally {
      if (!stopped.aborted) this.progress.value = undefined;
      running.abort();
    }
  }

  stop(): void {
    this.#running?.abort();
    this.progress.value = this.error.value = undefined;
  }

  /** Shows a failure's puzzle in place of the present one, and watches the program on it. */
  async open({ trial, rules, judgement }: Outcome): Promise<void> {
    const lab = this.#lab;
    const { mode, extras } = lab.scene.peek()!;
    const subject = subjectOf(lab.board.peek()!);
    const { board, reading } = await lab.client.run("read", { source: trial.puzzle, options: subject });
    const { ownsProgram } = lab.attachments.peek();
    lab.show(
      { board, mode, extras, title: "A failing puzzle", options: { ...rules, part: judgement.part } },
      {
        attachments: {
          ownsProgram,
          reading: { ...reading, assumed: [], alternatives: [], source: trial.input, options: subject },
        },
      },
    );
    if (programOf(lab).language.peek() === "python") await watchingOf(lab).start();
  }
}

export const testingOf = perLab((lab) => new Testing(lab));

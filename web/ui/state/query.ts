import { batch, effect, signal, untracked } from "@preact/signals";
import { MazelabError } from "../../engine/errors.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import type { JobInput, JobName, JobOutput } from "../../engine/worker/protocol.ts";

export interface Answered<Name extends JobName> {
  input: JobInput<Name>;
  output: JobOutput<Name>;
}

/** A job that runs again whenever a signal that `ask` reads changes. The latest question wins. */
export class Query<Name extends JobName> {
  /** The last answer, which stays until the next: `input` tells what it was an answer to. */
  readonly answer = signal<Answered<Name> | undefined>();
  readonly error = signal<MazelabError | undefined>();
  readonly state = signal<"idle" | "working" | "cancelled">("idle");
  readonly progress = signal(0);
  readonly dispose: () => void;
  readonly #attempt = signal(0);
  #asking: AbortController | undefined;

  /** While `ask` gives nothing, there is no answer. `delayMs` lets a quick run of changes pass first. */
  constructor(
    client: EngineClient,
    name: Name,
    ask: () => JobInput<Name> | undefined,
    delayMs = (): number => 0,
  ) {
    let asked = 0;
    let shown = 0;
    this.dispose = effect(() => {
      void this.#attempt.value;
      const input = ask();
      const turn = ++asked;
      const asking = (this.#asking = new AbortController());
      const settle = (answer?: Answered<Name>, error?: MazelabError): void =>
        batch(() => {
          if (turn < shown) return;
          shown = turn;
          this.answer.value = answer;
          this.error.value = error;
          if (turn === asked) this.state.value = "idle";
        });
      if (input === undefined) return untracked(settle);

      this.state.value = "working";
      this.progress.value = 0;
      const onProgress = (done: number): void => void (this.progress.value = done);
      const run = (): void =>
        void client.run(name, input, { signal: asking.signal, onProgress }).then(
          (output) => settle({ input, output }),
          (error) => error instanceof MazelabError && turn === asked && settle(undefined, error),
        );
      const delay = untracked(delayMs);
      if (delay > 0) setTimeout(run, delay);
      else run();
      return () => asking.abort();
    });
  }

  cancel(): void {
    if (this.state.peek() !== "working") return;
    this.#asking?.abort();
    batch(() => {
      this.state.value = "cancelled";
      // It would pass for the answer to the question given up.
      this.answer.value = undefined;
    });
  }

  retry(): void {
    this.#attempt.value++;
  }
}

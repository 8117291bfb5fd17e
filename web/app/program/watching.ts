import { batch, computed, effect, signal } from "@preact/signals";
import type { Board } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { Watched } from "../../engine/jobs/debugging.ts";
import { programInput } from "../../engine/python/input.ts";
import { defaultName, type Run, type SourceLine } from "../../engine/python/protocol.ts";
import { checkingOf } from "../../modes/check/checking.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { loadSandbox } from "../load-sandbox.ts";
import { type Files, programOf } from "./own-program.ts";

const pauseInTypingMs = 300;

/** A program's run on the present puzzle, or a pasted log, and what the engine says of it. */
class Watching {
  readonly phase = signal<"idle" | "loading" | "running">("idle");
  readonly #last = signal<{ board: Board; files: Files; run: Run } | undefined>();
  readonly #failure = signal<MazelabError | undefined>();
  readonly #ran = computed(() => {
    const last = this.#last.value;
    return last?.board === this.#lab.board.value && programOf(this.#lab).language.value === "python"
      ? last
      : undefined;
  });
  readonly run = computed(() => this.#ran.value?.run);
  /** The code has changed since it ran, so its lines may have moved. */
  readonly isOutdated = computed(
    () =>
      !!this.#ran.value &&
      JSON.stringify(this.#ran.value.files) !== JSON.stringify(programOf(this.#lab).files.value),
  );
  readonly query: Query<"debug">;
  readonly error = computed(() => this.#failure.value ?? this.query.error.value);
  readonly watched = computed<Watched | undefined>(() =>
    this.query.state.value === "idle" && this.phase.value === "idle"
      ? this.query.answer.value?.output
      : undefined,
  );
  readonly wrongStep = computed(() => this.watched.value?.fault ?? this.watched.value?.doubt ?? undefined);
  readonly isAtWrongStep = computed(() => this.wrongStep.value?.step === this.#lab.timeline.step.value);
  /** The line that the timeline's step is about, and whether it is at fault. */
  readonly litLine = computed<(SourceLine & { isWrong: boolean }) | undefined>(() => {
    const [watched, wrong, run] = [this.watched.value, this.wrongStep.value, this.run.value];
    if (!watched || this.isOutdated.value) return undefined;
    if (wrong && this.isAtWrongStep.value)
      return { file: wrong.file ?? defaultName, line: wrong.line, isWrong: true };
    const { file, line } = watched.error ?? {};
    if (file && line && this.#lab.timeline.atEnd.value) return { file, line, isWrong: true };
    const entry = watched.stepLines[this.#lab.timeline.step.value];
    const lit = run ? run.log?.lines[entry] : { file: defaultName, line: entry };
    return lit?.line ? { ...lit, isWrong: false } : undefined;
  });
  readonly isRacing = signal(false);
  readonly #lab: Lab;
  #running: AbortController | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const { language, source } = programOf(lab);
    const { options, checksProgram } = checkingOf(lab);
    const ask = () => {
      const [board, ran] = [lab.board.value, this.#ran.value];
      if (!board || !checksProgram.value) return undefined;
      if (ran)
        return { board, options: options.value, program: { source: ran.files[defaultName] }, run: ran.run };
      const isLog = !language.value && source.value.trim() !== "";
      return isLog ? { board, options: options.value, program: { source: source.value } } : undefined;
    };
    this.query = new Query(lab.client, "debug", ask, () => (this.#ran.peek() ? 0 : pauseInTypingMs));
    const stopSeeking = effect(() => {
      const watched = this.watched.value;
      if (!watched) return;
      batch(() => {
        lab.timeline.length.value = watched.trace.order.length;
        lab.timeline.seek(watched.fault?.step ?? watched.doubt?.step ?? Infinity);
      });
    });
    const stopWatchingPuzzle = effect(() => {
      void [lab.board.value, checksProgram.value];
      this.stop();
      this.#failure.value = undefined;
    });
    // A puzzle that is pasted beside a program is meant for it.
    let [shown, wasChecking] = [lab.shown.peek(), false];
    const stopFollowing = effect(() => {
      const isNewPuzzle = shown !== (shown = lab.shown.value);
      const isBare = lab.mode.value?.name === "check" && Object.keys(lab.extras.value).length === 0;
      if (isNewPuzzle && wasChecking && isBare) lab.setExtra("checks", "program");
      wasChecking = checksProgram.value;
    });
    lab.onDispose(
      () => (this.query.dispose(), stopFollowing(), stopSeeking(), stopWatchingPuzzle(), this.stop()),
    );
  }

  /** Nothing but this runs a program, and only the user calls it. */
  async start(): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const [board, files] = [this.#lab.board.peek()!, programOf(this.#lab).files.peek()];
    const { [defaultName]: source, ...helpers } = files;
    this.#failure.value = undefined;
    this.phase.value = "loading";
    try {
      const [input, { runInSandbox }] = await Promise.all([inputOf(this.#lab, signal), loadSandbox()]);
      const onStart = (): void => void (this.phase.value = "running");
      this.#last.value = {
        board,
        files,
        run: await runInSandbox({ source, helpers, input, record: true }, signal, onStart),
      };
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof MazelabError)) throw error;
      this.#failure.value = error;
    } finally {
      if (!signal.aborted) this.phase.value = "idle";
    }
  }

  stop(): void {
    this.#running?.abort();
    this.phase.value = "idle";
  }
}

export const watchingOf = perLab((lab) => new Watching(lab));

/** The puzzle as the user pasted it, or else in its own form. */
export async function inputOf(lab: Lab, signal: AbortSignal): Promise<string> {
  const given = programInput(lab.attachments.peek().reading?.source);
  return given ?? lab.client.run("write", { board: lab.board.peek()! }, { signal });
}

import { batch, computed, effect, signal } from "@preact/signals";
import type { MazelabError } from "../../engine/errors.ts";
import type { ScriptedRun } from "../../engine/script/worker.ts";
import { type OnBoard, questionOf } from "../../kinds/rat/state.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { botOf } from "./own-bot.ts";
import { runScript } from "./script-runner.ts";

const typingPauseMs = 600;

/** The latest game of the bot in the editor, which plays again whenever it or the maze changes. */
export const botRunOf = perLab((lab) => {
  const last = signal<(OnBoard<ScriptedRun> & { code: string }) | undefined>();
  const error = signal<MazelabError | undefined>();
  const working = signal(false);
  const attempt = signal(0);
  const isEditorOpen = computed(() => lab.mode.value?.name === "bot");
  const [asked, { code }] = [questionOf(lab), botOf(lab)];
  let lastCode: string | undefined;

  const stopPlaying = effect(() => {
    void attempt.value;
    const [question, text] = [asked.value, code.value];
    if (!isEditorOpen.value || !question || text === undefined) return;
    const asking = new AbortController();
    const settle = (run?: ScriptedRun, failure?: MazelabError): void =>
      batch(() => {
        last.value = run && { ...run, board: question.board, code: text };
        error.value = failure;
        working.value = false;
      });
    const start = (): void =>
      void runScript({ ...question, code: text }, asking.signal).then(
        settle,
        (failure) => asking.signal.aborted || settle(undefined, failure),
      );
    const pause = setTimeout(start, lastCode === undefined || lastCode === text ? 0 : typingPauseMs);
    lastCode = text;
    working.value = true;
    return () => (clearTimeout(pause), asking.abort());
  });
  lab.onDispose(stopPlaying);

  const run = computed(() => (last.value?.board === lab.board.value ? last.value : undefined));
  return { run, error, working, again: (): void => void attempt.value++ };
});

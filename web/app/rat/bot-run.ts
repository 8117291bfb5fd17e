import { batch, computed, effect, signal } from "@preact/signals";
import type { MazelabError } from "../../engine/errors.ts";
import type { ScriptedRun } from "../../engine/script/worker.ts";
import { type OnBoard, questionOf } from "../../kinds/rat/state.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { botOf } from "./own-bot.ts";
import { playBot } from "./play-bot.ts";

/** Python starts afresh for new code, which takes seconds. */
const typingPauseMs = { javascript: 600, python: 1500 };

/** The latest game of the bot in the editor, which plays again whenever it or the maze changes. */
export const botRunOf = perLab((lab) => {
  const last = signal<(OnBoard<ScriptedRun> & { code: string }) | undefined>();
  const error = signal<MazelabError | undefined>();
  const working = signal(false);
  const attempt = signal(0);
  const isEditorOpen = computed(() => lab.mode.value?.name === "bot");
  const [asked, { playingCode: code, isPython }] = [questionOf(lab), botOf(lab)];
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
      void playBot(lab.client, { ...question, code: text }, asking.signal).then(
        settle,
        (failure) => asking.signal.aborted || settle(undefined, failure),
      );
    const pauseMs = typingPauseMs[isPython.peek() ? "python" : "javascript"];
    const pause = setTimeout(start, lastCode === undefined || lastCode === text ? 0 : pauseMs);
    lastCode = text;
    working.value = true;
    return () => (clearTimeout(pause), asking.abort());
  });
  lab.onDispose(stopPlaying);

  const run = computed(() =>
    last.value?.board === lab.board.value && code.value !== undefined ? last.value : undefined,
  );
  return { run, error, working, again: (): void => void attempt.value++ };
});

import { batch, computed, effect, signal } from "@preact/signals";
import type { MazelabError } from "../../engine/errors.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import type { ScriptedRun } from "../../engine/script/worker.ts";
import { type OnBoard, questionOf } from "../../kinds/rat/state.ts";
import { lab } from "../page.ts";
import { code } from "./own-bot.ts";
import { runScript } from "./script-runner.ts";

const typingPauseMs = 600;

const last = signal<(OnBoard<ScriptedRun> & { code: string }) | undefined>();
const attempt = signal(0);
let lastCode: string | undefined;

/** The latest game of the bot in the editor, which plays again whenever it or the maze changes. */
export const botRun = {
  run: computed(() => (last.value?.board === lab.board.value ? last.value : undefined)),
  error: signal<MazelabError | undefined>(),
  working: signal(false),
  again: (): void => void attempt.value++,
};

const isEditorOpen = computed(() => lab.mode.value?.name === "bot");

effect(() => {
  void attempt.value;
  const [question, text] = [questionOf(lab).value, code.value];
  if (!isEditorOpen.value || !question || text === undefined) return;
  const asking = new AbortController();
  const settle = (run?: ScriptedRun, error?: MazelabError): void =>
    batch(() => {
      last.value = run && { ...run, board: question.board as RatBoard, code: text };
      botRun.error.value = error;
      botRun.working.value = false;
    });
  const start = (): void =>
    void runScript({ ...question, code: text }, asking.signal).then(
      settle,
      (error) => asking.signal.aborted || settle(undefined, error),
    );
  const pause = setTimeout(start, lastCode === undefined || lastCode === text ? 0 : typingPauseMs);
  lastCode = text;
  botRun.working.value = true;
  return () => (clearTimeout(pause), asking.abort());
});

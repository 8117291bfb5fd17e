import { batch, effect } from "@preact/signals";
import type { Board } from "../../engine/boards.ts";
import { textOf } from "../../engine/encodings.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { textToMend } from "../../ui/state/shown.ts";
import { optionsToStay } from "../stay-in-kind.ts";
import { CodeEditor } from "./code-editor.ts";

const pauseMs = 120;

/** Keeps an editor and the lab's board alike, both ways. Text that cannot be read stays as typed. */
export function followText(lab: Lab, parent: HTMLElement): () => void {
  /** The board that the editor's text gives, and the last that typing gave. */
  let typedBoard: Board | undefined;
  let lastTyped: Board | undefined;
  let work = new AbortController();
  const afterPause = (task: (signal: AbortSignal) => Promise<void>): void => {
    work.abort();
    const { signal } = (work = new AbortController());
    setTimeout(() => task(signal).catch((error) => signal.aborted || console.error(error)), pauseMs);
  };

  const read = (source: string): void =>
    afterPause(async (signal) => {
      try {
        const options = await optionsToStay(lab, source);
        const { board, reading } = await lab.client.run("read", { source, options }, { signal });
        signal.throwIfAborted();
        const continues = lastTyped === lab.board.peek();
        lastTyped = typedBoard = board;
        batch(() => {
          if (board.kind === lab.board.peek()?.kind) lab.edit(board, { continues });
          else lab.show({ board, mode: lab.modeForGiven(board) });
          lab.attach({ reading: { ...reading, source, options } });
          lab.refusal.value = undefined;
        });
      } catch (error) {
        if (signal.aborted || !(error instanceof MazelabError)) throw error;
        typedBoard = undefined;
        lab.refusal.value = { error, given: { source, options: {} } };
      }
    });
  const editor = new CodeEditor(parent, "The puzzle as text", read);

  let shownBoard: Board | undefined;
  const stop = effect(() => {
    const [board, refusal] = [lab.board.value, lab.refusal.value];
    const source = textToMend(refusal)?.source;
    // The editor cannot be changed from within its own update.
    queueMicrotask(() => {
      if (source !== undefined && !parent.matches(":focus-within")) {
        work.abort();
        editor.text = typeof source === "string" ? source : textOf(source);
      }
      editor.showFault(source === undefined ? undefined : refusal?.error);
    });
    const isNew = board !== shownBoard;
    shownBoard = source === undefined ? board : undefined;
    if (!board || !isNew || board === typedBoard || source !== undefined) return;
    typedBoard = undefined;
    afterPause(async (signal) => {
      const text = await lab.client.run("write", { board }, { signal });
      if (!signal.aborted) editor.text = text.trimEnd();
    });
  });
  return () => {
    stop();
    editor.dispose();
  };
}

import { batch, useSignal, useSignalEffect } from "@preact/signals";
import type { NamedBoard } from "../../engine/boards.ts";
import { explain } from "../../engine/errors.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { useLab } from "../state/hooks.ts";
import type { Lab } from "../state/lab.ts";
import { sentenceCase } from "../wording.ts";

/** The board with the ends that the options `from` and `to` put in place of its own. */
export function asAsked<B extends NamedBoard>(board: B, { from, to }: SolveOptions): B {
  const fitting = (end: unknown, own: string): string =>
    typeof end === "string" && [...end].length === [...own].length ? end : own;
  return { ...board, start: fitting(from, board.start), target: fitting(to, board.target) };
}

export function askedBoard<B extends NamedBoard>(lab: Lab): B {
  return asAsked(lab.board.value as B, lab.options.value);
}

/** Puts a board made from the asked one in its place. */
export function editAsked<B extends NamedBoard>(lab: Lab, board: B): void {
  const { start, target } = askedBoard(lab);
  const isExample = lab.kind.peek()!.examples.some(({ title }) => title === lab.title.peek());
  batch(() => {
    lab.edit(board);
    // An example's title speaks of its ends.
    if (isExample && (board.start !== start || board.target !== target)) lab.title.value = "";
    lab.setOptions({ from: undefined, to: undefined });
  });
}

/** Edits made of typed text, which the engine checks first. `problem` is why it refused the last. */
export function useCheckedEdit<B extends NamedBoard>(): {
  problem: string | undefined;
  edit(change: (board: B) => B): Promise<boolean>;
} {
  const lab = useLab();
  const problem = useSignal<string | undefined>(undefined);
  useSignalEffect(() => void (lab.board.value && (problem.value = undefined)));
  const edit = async (change: (board: B) => B): Promise<boolean> => {
    const [before, shown] = [lab.board.peek(), lab.shown.peek()];
    try {
      const board = await lab.client.run("tidy", change(askedBoard(lab)));
      if (lab.shown.peek() !== shown || lab.board.peek()?.kind !== board.kind) return false;
      if (lab.board.peek() !== before) return await edit(change);
      editAsked(lab, board as B);
      return true;
    } catch (error) {
      problem.value = `${sentenceCase(explain(error))}.`;
      return false;
    }
  };
  return { problem: problem.value, edit };
}

/** The words or codes in a typed or pasted list, whatever parts them. */
export function itemsIn(list: string): string[] {
  return list.split(/["']?[\s,;[\]]+["']?|["“”]|^'|'$/).filter(Boolean);
}

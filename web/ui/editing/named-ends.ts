import { useSignal, useSignalEffect } from "@preact/signals";
import { type BoardOf, isNamed, type NamedBoard } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { useLab } from "../state/hooks.ts";
import type { Lab } from "../state/lab.ts";
import { sayFailure } from "../page-words.ts";

/** The board with the ends that the options `from` and `to` put in place of its own. */
export function asAsked<B extends NamedBoard>(board: B, { from, to }: SolveOptions): B {
  const fitting = (end: unknown, own: string): string =>
    typeof end === "string" && [...end].length === [...own].length ? end : own;
  return { ...board, start: fitting(from, board.start), target: fitting(to, board.target) };
}

/** For views that show only while the board is no grid. */
export function askedEnds(lab: Lab): Pick<NamedBoard, "start" | "target"> {
  const board = lab.board.value;
  return board && isNamed(board) ? asAsked(board, lab.options.value) : { start: "", target: "" };
}

export function askedBoard<Name extends NamedBoard["kind"]>(lab: Lab, kind: Name): BoardOf<Name> {
  return { ...lab.boardOf(kind), ...askedEnds(lab) };
}

/** Puts a board made from the asked one in its place. */
export function editAsked(lab: Lab, board: NamedBoard): void {
  const { start, target } = askedEnds(lab);
  const isExample = lab.kind.peek()!.examples.some(({ title }) => title === lab.title.peek());
  const movesEnds = board.start !== start || board.target !== target;
  lab.edit(board, { replaces: ["from", "to"], dropsTitle: isExample && movesEnds });
}

/** Edits made of typed text, which the engine checks first. `problem` is why it refused the last. */
export function useCheckedEdit<Name extends NamedBoard["kind"]>(
  kind: Name,
): {
  problem: string | undefined;
  edit(change: (board: BoardOf<Name>) => NamedBoard): Promise<boolean>;
} {
  const lab = useLab();
  const problem = useSignal<string | undefined>(undefined);
  useSignalEffect(() => void (lab.board.value && (problem.value = undefined)));
  const edit = async (change: (board: BoardOf<Name>) => NamedBoard): Promise<boolean> => {
    const [before, shown] = [lab.board.peek(), lab.shown.peek()];
    try {
      const board = await lab.client.run("tidy", change(askedBoard(lab, kind)));
      if (lab.shown.peek() !== shown || lab.board.peek()?.kind !== kind || !isNamed(board)) return false;
      if (lab.board.peek() !== before) return await edit(change);
      editAsked(lab, board);
      return true;
    } catch (error) {
      problem.value = sayFailure(error);
      return false;
    }
  };
  return { problem: problem.value, edit };
}

/** The words or codes in a typed or pasted list, whatever parts them. */
export function itemsIn(list: string): string[] {
  return list.split(/["']?[\s,;[\]]+["']?|["“”]|^'|'$/).filter(Boolean);
}

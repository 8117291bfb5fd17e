import { batch } from "@preact/signals";
import type { Board } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import { pickOptions } from "../../engine/options.ts";
import type { Lab } from "../../ui/state/lab.ts";

/** Calls `show` with the board of a part, unless the user has gone on to another board by then. */
async function withBoardOfPart(
  lab: Lab,
  board: Board,
  part: 1 | 2,
  show: (board: Board) => void,
): Promise<void> {
  const before = lab.board.peek();
  try {
    const ofPart = await lab.client.run("boardOfPart", { board, part });
    if (lab.board.peek() === before) batch(() => show(ofPart));
  } catch (error) {
    if (!(error instanceof MazelabError)) throw error;
    if (lab.board.peek() === before) lab.refusal.value = { error };
  }
}

const isTiled = (board: Board): boolean => board.kind === "maze" && board.tiled === true;

/** A part is a setting, so undo does not take back the larger map that it may bring. */
export function turnToPart(lab: Lab, part: 1 | 2): Promise<void> {
  const board = lab.board.peek()!;
  return withBoardOfPart(lab, board, part, (ofPart) => {
    if (isTiled(ofPart) !== isTiled(board)) lab.refit(ofPart);
    if (part !== (lab.options.peek().part ?? 1)) lab.setOptions({ part });
  });
}

/** Takes the board for the input of another problem, or of none. Rules that were set by hand go. */
export function turnToProblem(lab: Lab, problem: string | undefined, part?: 1 | 2): Promise<void> {
  const scene = lab.scene.peek()!;
  const options = { ...pickOptions(scene.options, "method"), ...(part && { part }) };
  const { problem: _left, ...plain } = scene.board;
  return withBoardOfPart(lab, problem ? { ...plain, problem } : plain, part ?? 1, (board) =>
    lab.show({ ...scene, board, options, recipe: undefined, step: null }),
  );
}

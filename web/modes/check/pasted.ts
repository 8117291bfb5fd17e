import { type Board, type GraphBoard, isGrid } from "../../engine/boards.ts";
import type { Check } from "../../engine/check.ts";
import { textOf } from "../../engine/encodings.ts";
import { MazelabError } from "../../engine/errors.ts";
import { imageHeaderOf } from "../../engine/images.ts";
import type { Reading } from "../../engine/options.ts";
import type { Scene } from "../../engine/scene.ts";
import type { RunJob } from "../../ui/pane.ts";
import { rulesOf } from "../play/game.ts";

const longestAnswer = 2 ** 20;
const oneOrTwoNumbers = /^-?[\d.]*\d([\s,;]+-?[\d.]*\d)?$/;

function refusal(error: unknown): MazelabError {
  if (error instanceof MazelabError) return error;
  throw error;
}

/** Rows of one length: a grid, though it may hold a typo. */
function looksLikeGrid(text: string): boolean {
  const rows = text.split(/\r?\n/);
  return rows.length > 2 && rows.every(({ length }) => length === rows[0].length);
}

/** Each edge begins where the last one ended, as in "S -> A -> G (cost 5)". */
const isOneWalk = ({ from, to }: GraphBoard): boolean =>
  from.every((node, edge) => edge === 0 || node === to[edge - 1]);

/** Decides for a text that reads as a puzzle, and perhaps as an answer too. */
function isMeantAsPuzzle(
  { board, reading }: { board: Board; reading: Reading },
  present: Board,
  check?: Check,
): boolean {
  if (board.kind === "graph") return !(check && isOneWalk(board));
  if (!check) return !isGrid(board) || board.width > 2;
  const beginsElsewhere = check.fault?.step === 0;
  // Bare words may be a ladder's steps or its ends. A lock's or a ladder's other forms name their parts.
  if (!isGrid(board)) return beginsElsewhere || reading.format !== "words";
  const hasEnds = board.start !== null && board.goals.length > 0;
  // Check finds a number in many a grid: a row of digits, or the size in the first line.
  if (!check.path) return board.width > 2 && (hasEnds || board.height > 2);
  // Two columns are a list of cells, and a grid of the present one's size has a path drawn on it.
  const isWallsAndFloor = board.height > 2 && board.cells.every((cell) => cell <= 1);
  const isWhole = board.width > 2 && (hasEnds || isWallsAndFloor);
  const leadsNowhere = check.verdict === "illegal" || check.verdict === "unfinished";
  const isSameSize = isGrid(present) && present.width === board.width && present.height === board.height;
  return isWhole && (beginsElsewhere || (leadsNowhere && !isSameSize));
}

/** The text of what was pasted or dropped, if it is an answer to the scene's puzzle and not another puzzle. */
export async function answerIn(
  source: string | Uint8Array,
  { board, options }: Scene,
  run: RunJob,
): Promise<string | undefined> {
  if (source.length > longestAnswer) return undefined;
  if (typeof source !== "string" && imageHeaderOf(source)) return undefined;
  const answer = (typeof source === "string" ? source : textOf(source)).trim();
  if (answer === "") return undefined;
  if (oneOrTwoNumbers.test(answer)) return answer;

  const [puzzle, verdict] = await Promise.all([
    run("read", { source }).catch(refusal),
    run("check", { board, options: { ...rulesOf(options), part: undefined }, answer }).catch(refusal),
  ]);
  const check = verdict instanceof MazelabError ? undefined : verdict;
  const isPuzzle =
    puzzle instanceof MazelabError
      ? puzzle.code === "scenarios" || (!check && looksLikeGrid(answer))
      : isMeantAsPuzzle(puzzle, board, check);
  return isPuzzle ? undefined : answer;
}

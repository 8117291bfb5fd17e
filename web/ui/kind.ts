import type { LucideIcon } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import type { Board, Place } from "../engine/boards.ts";
import type { CheckOptions, Progress } from "../engine/check.ts";
import type { GenerateOptions } from "../engine/generators.ts";
import type { Solved, Traced } from "../engine/jobs/solving.ts";
import type { SolveOptions } from "../engine/options.ts";
import type { BareResult } from "../engine/result.ts";
import type { Scene, Setting } from "../engine/scene.ts";
import type { Layer, Picture } from "../render/picture.ts";
import type { WayStyle } from "../render/way.ts";
import type { LegendEntry } from "./board/legend-entry.ts";
import type { Editor } from "./editing/brush.ts";
import type { Pane, RunJob } from "./pane.ts";
import type { Search } from "./state/search.ts";

/** A board as cells, with state `y × width + x` at (x, y). A search is drawn between `ground` and `marks`. */
export interface Look {
  width: number;
  height: number;
  ground: Layer;
  /** The ground with its walls as thin lines, for a board that has walls. */
  thinGround?(): Layer;
  /** CSS pixels kept free on each side, for the labels of axes. */
  gutter?: number;
  marks: Layer[];
  /** The marks for a walker who holds these keys and stops, while the hazards are in these cells. */
  marksWhen?(held: { keys?: number; stops?: number }, hazards?: Uint8Array): Layer[];
  /** Writing in the cells. Beside a search's numbers, it has a crowded pen. */
  labels?: Layer;
  /** For a board whose neighbours do not lie side by side. */
  way?(states: ArrayLike<number>, style?: WayStyle): Layer;
  /** Ways that belong to the answer, besides the path. */
  besides?(solved: Solved): Layer[];
  /** How strongly expanded cells hide the ground, from 0 to 256. */
  searchStrength?: number;
  legend: LegendEntry[];
  /** What the legend calls the path. */
  pathLabel?: string;
  /** What a cell holds, in words. */
  describe(state: number): string;
}

/** A board that is drawn freely, and not as cells. */
export interface Drawing {
  /** Without a search, the bare puzzle. */
  pictureOf(search?: { traced: Traced; step: number }): Picture;
  legend(isSolved: boolean): LegendEntry[];
}

export interface StepProps {
  name: string;
  /** The name of the place before it. */
  before?: string;
}

export interface WalkProps {
  path: Place[];
  best?: Place[];
}

/** One number of an answer, in large type. */
export interface Figure {
  label: string;
  value: string;
}

/** One thing to do with a puzzle. Its components get their lab from `useLab`, and share state by `perLab`. */
export interface Mode {
  name: string;
  label: string;
  /** Which kinds a mode of a table is for. Without this, all that are searches. */
  suits?(kind: Kind): boolean;
  /** Fills the window. */
  Stage: ComponentType;
  /** Beside the stage, or under it on a phone. It holds one `Answer`. */
  Panel: ComponentType;
  /** Shows the brushes. */
  edits?: boolean;
  /** Records the puzzle's search, and gives the timeline its length. */
  traces?: boolean;
  /** No preview, export, snippet or thumbnail shows the answer, and the next puzzle opens with its own hidden. */
  hidesAnswer?: boolean;
  /** It is not offered among the modes, and does not go on to the next puzzle. */
  unlisted?: boolean;
  /** What a link made in this mode opens, if that is more than the puzzle as it is shown. */
  linkNote?: string;
  /** The extras without what the user has tried in this mode, which would give the answer to a reader. */
  withoutAttempt?(extras: Setting["extras"]): Setting["extras"];
  /** The extras to set, if what was pasted or dropped is meant for this mode and is no puzzle. */
  takes?(source: string | Uint8Array, scene: Scene, run: RunJob): Promise<Setting["extras"] | undefined>;
}

/** An unknown name stands for the first mode. */
export function modeNamed(modes: Mode[], name: string): Mode | undefined {
  return modes.find((mode) => mode.name === name) ?? modes[0];
}

export interface PlayerProps {
  /** `step` moves on from where the walk has come to, and tells whether that was legal. Choosing nothing stays. */
  game: { step(choose: (here: Place) => Place | undefined): Promise<boolean> };
  progress: Progress;
}

/** How a move is made on a board that is no grid. */
export interface Player {
  Controls: ComponentType<PlayerProps>;
  help: string;
}

export interface Example extends Partial<Setting> {
  title: string;
  blurb: string;
  source: string | GenerateOptions;
  /** Enough of its board for a thumbnail, where reading the source would cost a download. */
  cover?: Board;
}

/**
 * All that the page, the element and the command line know of one kind of puzzle. Every visitor downloads
 * every descriptor, so its components are `lazy` and its other heavy parts are imported when called.
 */
export interface Kind<B extends Board = Board> {
  name: B["kind"];
  label: string;
  icon: LucideIcon;
  /** The answer in one sentence. */
  say(result: BareResult<B["kind"]>): string;
  /** The answer in large type. Without this, it is the cost. */
  figures?(result: BareResult<B["kind"]>): Figure[];
  look?(board: B, options: SolveOptions): Look;
  /** In place of `look` while the answer is hidden, where the board itself would give it away. */
  hiddenLook?(board: B): Look;
  /** What an export shows of a kind that has no `look`; nothing if the board is too large. */
  drawing?(board: B, options: SolveOptions, run: RunJob): Promise<Drawing | undefined>;
  /** Shows a path in Check, on a board that is no grid. Without this, its ends are named. */
  Walk?: ComponentType<WalkProps>;
  /** Whether a pasted board is in a contest's form, so that its answer is covered until it is asked for. */
  isContestInput?(board: B): boolean;
  /** How the steps of a search write a state's name. An answer always has it as it is. */
  nameToShow?(name: string, board: B): string;
  /** The thumbnail of a kind that has no `look`. */
  Cover?(props: { board: B }): JSX.Element;
  editor?: Editor<B>;
  /** Shows one search, alone or as a pane of a race. Without this, it is drawn on the `look`. */
  Figure?: ComponentType<{ search: Search; racing: boolean }>;
  /** What is asked of the puzzle, such as its move rule. Shown in every mode. */
  Rules?: ComponentType;
  /** Settings of a search that only this kind has. */
  Strategy?: ComponentType<{ options: SolveOptions; onChange(changes: SolveOptions): void }>;
  /** More about the answer. */
  Details?: ComponentType<{ search: Search }>;
  /** The heuristics that its searches can use. Without this, those of a grid, or else Manhattan distance. */
  heuristics?: NonNullable<SolveOptions["heuristic"]>[];
  /** Its figure shows one place at a time, so a search has no colours there, and no places to point at. */
  showsOnePlace?: boolean;
  /** Who races until the user chooses. Without this, Dijkstra and A*. */
  runners?(board: B): SolveOptions[];
  /** One place of a walk, on a board that is no grid. Without this, its name is shown. */
  Step?: ComponentType<StepProps>;
  /** What a walk's cost counts, such as "steps". */
  unit?: string;
  /** Without this, a grid is walked, and elsewhere the next state's name is typed. */
  player?: Player;
  /** What a number to be checked may stand for. The first choice is the default. */
  checkChoice?: { label: string; choices: { name: string; options: CheckOptions }[] };
  /** A kind with modes of its own is a game, and has none of the modes of a search. */
  modes?: Mode[];
  /** Labels for the overlays of those modes, by name. */
  overlays?: Record<string, string>;
  /** What an export shows. Without this, the search or the race. */
  panes?(scene: Scene<B>, run: RunJob): Promise<Pane[]>;
  /** The scene for a friend to play, with a score to beat. Without this, that of a walk. */
  challenge?(scene: Scene<B>, hasFinished: boolean): Scene;
  /** A kind whose puzzles can be this one's too. Typed or pasted while this kind is shown, they are read as it. */
  adopts?: Board["kind"];
  /** Whether an offline page must carry the built-in word list. */
  needsWords?(board: B): boolean;
  /** The first is what the kind's tab opens. */
  examples: Example[];
}

export function lookOf(kind: Kind, board: Board, options: SolveOptions, isHidden: boolean): Look | undefined {
  return isHidden && kind.hiddenLook ? kind.hiddenLook(board) : kind.look?.(board, options);
}

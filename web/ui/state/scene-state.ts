import { batch, computed, signal } from "@preact/signals";
import { type Board, type BoardOf, isGrid, isKind, type KindName } from "../../engine/boards.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import type { SolveOptions } from "../../engine/options.ts";
import type { Scene } from "../../engine/scene.ts";
import { wholeBoard } from "../../render/view.ts";
import { type Extent, History, type Moment } from "./history.ts";
import { sameShape } from "./search.ts";
import { type Attachments, type Refusal, type Shown, textToMend, withSettings } from "./shown.ts";
import { Timeline } from "./timeline.ts";

export interface EditOptions {
  /** It goes on with the last edit, as within one stroke, and is undone with it. */
  continues?: boolean;
  /** The options that the board's own start or goal takes over from. */
  replaces?: ("from" | "to")[];
  /** The title speaks of ends that the edit has moved. */
  dropsTitle?: boolean;
}

/** Whether an edit only places a start or a goal that the board came without. */
function placesEnds(before: Board, after: Board, continues: boolean): boolean {
  if (!isGrid(before) || !isGrid(after) || before.cells !== after.cells) return false;
  return continues || !before.start || before.goals.length === 0;
}

/** A scene as signals, with the history of its edits. Settings change freely, and are never undone. */
export class SceneState {
  readonly board = signal<Board | undefined>();
  readonly recipe = signal<GenerateOptions | undefined>();
  readonly title = signal("");
  readonly options = signal<SolveOptions>({});
  readonly modeName = signal("");
  readonly overlays = signal<string[]>([]);
  readonly extras = signal<Record<string, unknown>>({});
  readonly timeline = new Timeline();
  readonly scene = computed<Scene | undefined>(
    () =>
      this.board.value && {
        board: this.board.value,
        recipe: this.recipe.value,
        title: this.title.value,
        options: this.options.value,
        mode: this.modeName.value,
        step: this.timeline.keptPosition.value,
        overlays: this.overlays.value,
        extras: this.extras.value,
      },
  );
  readonly attachments = signal<Attachments>({});
  /** What could not be opened. The last good board stays. */
  readonly refusal = signal<Refusal | undefined>();
  /** Counts the puzzles shown: it tells a new one from an edit. */
  readonly shown = signal(0);
  readonly history = new History();

  readonly view = signal(wholeBoard);
  /** The state under the pointer or the cell cursor. */
  readonly pointed = signal<number | undefined>();
  #puzzle = 0;

  /** The board, for code that runs only while its kind shows. */
  boardOf<Name extends KindName>(kind: Name): BoardOf<Name> {
    const board = this.board.value;
    if (!isKind(board, kind)) throw new Error(`the board is no ${kind}`);
    return board;
  }

  edit(board: Board, { continues = false, replaces = [], dropsTitle = false }: EditOptions = {}): void {
    const before = this.board.peek();
    const overruled = replaces.filter((end) => this.options.peek()[end] !== undefined);
    batch(() => {
      if (!continues) this.#remember(overruled.length > 0 || dropsTitle ? "ends" : "board");
      this.#setBoard(board, undefined);
      if (!before || !placesEnds(before, board, continues)) this.attach({ reading: undefined });
      for (const end of overruled) this.setOptions({ [end]: undefined });
      if (before?.problem !== board.problem) this.setOptions({ part: undefined });
      if (dropsTitle) this.title.value = "";
    });
  }

  /** Shows the same puzzle on the board that a setting calls for. That is no edit, and is not undone. */
  refit(board: Board): void {
    batch(() => this.#setBoard(board, undefined));
  }

  /** Gives a function that takes back the edits made from now on, as if they had never been. */
  bookmark(): () => void {
    const [present, resetHistory] = [this.present(), this.history.bookmark()];
    return () =>
      batch(() => {
        if (!present || present.puzzle !== this.#puzzle) return;
        resetHistory();
        if (present.scene.board !== this.board.peek()) this.#return({ ...present, extent: "ends" }, present);
      });
  }

  travel(direction: "back" | "forth"): void {
    const present = this.present();
    batch(() => {
      const moment = present && this.history.travel(direction, present);
      if (moment) this.#return(moment, present);
    });
  }

  /** An option set to `undefined` is removed. */
  setOptions(changes: SolveOptions): void {
    const entries = Object.entries({ ...this.options.peek(), ...changes });
    this.options.value = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  setExtra(name: string, value: unknown): void {
    const { [name]: _old, ...others } = this.extras.peek();
    this.extras.value = value === undefined ? others : { ...others, [name]: value };
  }

  attach(changes: Attachments): void {
    this.attachments.value = { ...this.attachments.peek(), ...changes };
  }

  protected present(): Omit<Moment, "extent"> | undefined {
    const [scene, attachments] = [this.scene.peek(), this.attachments.peek()];
    return scene && { scene, attachments, refusal: this.refusal.peek(), puzzle: this.#puzzle };
  }

  /** Puts another puzzle in place of this one, which undo brings back. */
  protected replace(shown: Shown, extent: "puzzle" | "everything"): void {
    batch(() => {
      this.#remember(extent);
      this.#restore(shown);
      this.view.value = wholeBoard;
      this.#puzzle = ++this.shown.value;
    });
  }

  #remember(extent: Extent): void {
    const present = this.present();
    // What was refused has been dealt with by the time that undo comes back here.
    if (present) this.history.remember({ ...present, refusal: undefined, extent });
  }

  #return(moment: Moment, present: Shown): void {
    const { scene, attachments, extent, puzzle } = moment;
    if (extent === "puzzle" || extent === "everything") {
      this.#restore(extent === "puzzle" ? withSettings(moment, present) : moment);
      // Taken for an edit, the other puzzle would be kept in place of this one.
      this.shown.value++;
      this.#puzzle = puzzle;
      return;
    }
    this.#setBoard(scene.board, scene.recipe);
    this.attach({ reading: attachments.reading });
    if (extent === "board") return;
    this.setOptions({ from: scene.options.from, to: scene.options.to });
    this.title.value ||= scene.title;
  }

  #setBoard(board: Board, recipe: GenerateOptions | undefined): void {
    const before = this.board.peek();
    if (!before || !sameShape(before, board)) {
      this.view.value = wholeBoard;
      this.pointed.value = undefined;
    }
    this.board.value = board;
    this.recipe.value = recipe;
    if (!textToMend(this.refusal.peek())) this.refusal.value = undefined;
  }

  #restore({ scene, attachments, refusal }: Shown): void {
    this.timeline.pause();
    this.#setBoard(scene.board, scene.recipe);
    this.title.value = scene.title;
    this.options.value = scene.options;
    this.modeName.value = scene.mode;
    this.timeline.position.value = scene.step;
    this.overlays.value = scene.overlays;
    this.extras.value = scene.extras;
    this.attachments.value = attachments;
    this.refusal.value = refusal;
  }
}

import { batch, computed, effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { type Board, type BoardOf, isGrid, isKind, type KindName, type Place } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import { isLink } from "../../engine/links/detect.ts";
import type { OpenOptions, Reading, SolveOptions } from "../../engine/options.ts";
import { plainSetting, type Scene, type Setting } from "../../engine/scene.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import { defaultPalette } from "../../render/palette.ts";
import { wholeBoard } from "../../render/view.ts";
import { styled } from "../board/styled.ts";
import { Tools } from "../editing/tools.ts";
import type { Example, Kind, Mode } from "../kind.ts";
import { History } from "./history.ts";
import { sameShape, Search } from "./search.ts";
import { Timeline } from "./timeline.ts";

export interface LabSetup {
  client: EngineClient;
  kinds: Record<string, Kind>;
  modesOf(kind: Kind): Mode[];
  /** Inside another's page, the wheel and a swipe scroll that page. */
  guest?: boolean;
  /** What a player is offered on reaching the goal, such as the next puzzle. */
  AfterWin?: ComponentType;
}

/** What the user gave, kept so that it can be read otherwise, or mended. */
export interface Given {
  source: string | Uint8Array;
  options: OpenOptions;
}

/** How the player did: a walk to the goal, or a rat's game up to its exit. */
export type Finish =
  | { cost: number; best: number; optimal: boolean; steps: number; path: Place[] }
  | { score: number; moves: number; actions: string };

/** Whether an edit only places a start or a goal that the board came without. */
function placesEnds(before: Board, after: Board, continues: boolean): boolean {
  if (!isGrid(before) || !isGrid(after) || before.cells !== after.cells) return false;
  return continues || !before.start || before.goals.length === 0;
}

/** The state of one page or element: a puzzle, how it is looked at, and what the engine says of it. */
export class Lab {
  readonly setup: LabSetup;
  readonly client: EngineClient;

  readonly board = signal<Board | undefined>();
  readonly recipe = signal<GenerateOptions | undefined>();
  readonly title = signal("");
  readonly options = signal<SolveOptions>({});
  readonly modeName = signal("");
  readonly overlays = signal<string[]>([]);
  readonly extras = signal<Record<string, unknown>>({});
  readonly timeline = new Timeline();
  /** Counts the puzzles shown: it tells a new one from an edit. */
  readonly shown = signal(0);
  /** How the board was read, until it is edited. */
  readonly reading = signal<(Reading & Given) | undefined>();
  /** What could not be opened. The last good board stays. */
  readonly refusal = signal<{ error: MazelabError; given?: Given } | undefined>();
  readonly opening = signal(false);

  readonly view = signal(wholeBoard);
  readonly palette = signal(defaultPalette(false));
  /** The state under the pointer or the cell cursor. */
  readonly pointed = signal<number | undefined>();
  /** What a screen reader says next. */
  readonly announcement = signal("");
  /** Has a value while a game in Play stands finished. */
  readonly finish = signal<Finish | undefined>();
  readonly tools = new Tools();
  readonly history = new History();

  readonly kind = computed(() => this.board.value && this.setup.kinds[this.board.value.kind]);
  readonly modes = computed(() => (this.kind.value ? this.setup.modesOf(this.kind.value) : []));
  readonly mode = computed<Mode | undefined>(
    () => this.modes.value.find(({ name }) => name === this.modeName.value) ?? this.modes.value[0],
  );
  /** A locked lab has no brushes in any mode. */
  readonly locked = signal(false);
  readonly editable = computed(() => !this.locked.value && (this.mode.value?.edits ?? false));
  readonly #plainLook = computed(() => this.kind.value?.look?.(this.board.value!, this.options.value));
  readonly look = computed(() => this.#plainLook.value && styled(this.#plainLook.value, this.overlays.value));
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
  readonly search: Search;
  readonly #disposers: (() => void)[] = [];
  #puzzle = 0;
  #fetching: AbortController | undefined;

  constructor(setup: LabSetup) {
    this.setup = setup;
    this.client = setup.client;
    const traces = (): boolean => this.mode.value?.traces ?? false;
    this.search = new Search(
      setup.client,
      () => this.board.value && { board: this.board.value, options: this.options.value },
      traces,
    );
    const stopTiming = effect(() => {
      if (traces()) this.timeline.length.value = this.search.traced.value?.trace.order.length ?? 0;
    });
    this.onDispose(stopTiming);
  }

  /** The board, for code that runs only while its kind shows. */
  boardOf<Name extends KindName>(kind: Name): BoardOf<Name> {
    const board = this.board.value;
    if (!isKind(board, kind)) throw new Error(`the board is no ${kind}`);
    return board;
  }

  /** Puts another puzzle in place of this one, which undo brings back. */
  show(scene: Partial<Scene> & { board: Board }): void {
    this.stopOpening();
    batch(() => {
      this.checkpoint();
      const mode = this.mode.peek()?.hidesAnswer ? this.modeName.peek() : "";
      this.#restore({ ...plainSetting, mode, ...scene });
      this.view.value = wholeBoard;
      this.#puzzle = ++this.shown.value;
    });
  }

  /** Reads and shows a text, a file or a link. Whether that went well; if not, `refusal` may say why. */
  open(source: Given["source"], options: OpenOptions = {}, setting: Partial<Setting> = {}): Promise<boolean> {
    if (isLink(source)) return this.openLink(source);
    return this.#fetch({ source, options }, async (signal) => {
      const { board, reading } = await this.client.run("read", { source, options }, { signal });
      signal.throwIfAborted();
      batch(() => {
        this.show({ ...setting, board });
        this.reading.value = { ...reading, source, options };
      });
    });
  }

  /** `adjust` may change the link's setting before it shows. */
  async openLink(
    link: string | Uint8Array,
    adjust = (setting: Setting): Setting => setting,
  ): Promise<boolean> {
    let readText: (() => Promise<boolean>) | undefined;
    const decoded = await this.#fetch(undefined, async (signal) => {
      const { board, recipe, text, reading, ...setting } = await this.client.run(
        "readLink",
        { link },
        { signal },
      );
      signal.throwIfAborted();
      if (board) this.show({ ...adjust(setting), board, recipe });
      else readText = () => this.open(text!, reading, adjust(setting));
    });
    return readText?.() ?? decoded;
  }

  generate(recipe: GenerateOptions, setting: Partial<Setting> = {}): Promise<boolean> {
    return this.#fetch(undefined, async (signal) => {
      const board = await this.client.run("generate", recipe, { signal });
      signal.throwIfAborted();
      this.show({ ...setting, board, recipe });
    });
  }

  openExample({ source, blurb: _blurb, cover: _cover, ...setting }: Example): Promise<boolean> {
    return typeof source === "string" ? this.open(source, {}, setting) : this.generate(source, setting);
  }

  /** Gives up the puzzle that is on its way, if there is one. */
  stopOpening(): void {
    this.#fetching?.abort();
  }

  /** Changes the board. The later changes of one stroke pass `continues`, and are undone with the first. */
  edit(board: Board, continues = false): void {
    batch(() => {
      if (!continues) this.checkpoint();
      const [before, reading] = [this.board.peek(), this.reading.peek()];
      this.#setBoard(board);
      if (before && placesEnds(before, board, continues)) this.reading.value = reading;
      this.recipe.value = undefined;
    });
  }

  /** Makes the present scene one that undo comes back to. */
  checkpoint(): void {
    const scene = this.scene.peek();
    if (scene) this.history.remember({ scene, puzzle: this.#puzzle });
  }

  travel(direction: "back" | "forth"): void {
    const present = this.scene.peek();
    const moment = present && this.history.travel(direction, { scene: present, puzzle: this.#puzzle });
    if (!moment) return;
    const { scene, puzzle } = moment;
    const looking = sameShape(scene.board, present.board) ? { mode: present.mode, step: present.step } : {};
    batch(() => {
      this.#restore({ ...scene, ...looking });
      // Taken for an edit, the other puzzle would be kept in place of this one.
      if (puzzle !== this.#puzzle) this.shown.value++;
      this.#puzzle = puzzle;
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

  setMode(name: string): void {
    batch(() => {
      this.timeline.seek(Infinity);
      this.modeName.value = name;
    });
  }

  onDispose(dispose: () => void): void {
    this.#disposers.push(dispose);
  }

  dispose(): void {
    this.stopOpening();
    this.timeline.pause();
    for (const dispose of this.#disposers) dispose();
    this.search.dispose();
  }

  #setBoard(board: Board): void {
    const before = this.board.peek();
    if (!before || !sameShape(before, board)) {
      this.view.value = wholeBoard;
      this.pointed.value = undefined;
    }
    this.board.value = board;
    this.reading.value = this.refusal.value = undefined;
  }

  #restore(scene: Scene): void {
    this.timeline.pause();
    this.#setBoard(scene.board);
    this.recipe.value = scene.recipe;
    this.title.value = scene.title;
    this.options.value = scene.options;
    this.modeName.value = scene.mode;
    this.timeline.position.value = scene.step;
    this.overlays.value = scene.overlays;
    this.extras.value = scene.extras;
  }

  async #fetch(given: Given | undefined, work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.stopOpening();
    const fetching = (this.#fetching = new AbortController());
    this.opening.value = true;
    try {
      await work(fetching.signal);
      return true;
    } catch (error) {
      if (fetching.signal.aborted) return false;
      if (!(error instanceof MazelabError)) throw error;
      this.refusal.value = { error, given };
      return false;
    } finally {
      if (this.#fetching === fetching) this.opening.value = false;
    }
  }
}

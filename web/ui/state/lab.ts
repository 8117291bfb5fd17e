import { batch, computed, effect, signal, type Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Board } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import { isLink } from "../../engine/links/detect.ts";
import type { OpenOptions } from "../../engine/options.ts";
import { plainSetting, type Scene, type Setting } from "../../engine/scene.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import { defaultPalette } from "../../render/palette.ts";
import type { Annotation } from "../board/annotation.ts";
import { styled } from "../board/styled.ts";
import { Tools } from "../editing/tools.ts";
import { type Example, type Kind, type Mode, modeNamed } from "../kind.ts";
import type { Answered, Finish } from "./outcomes.ts";
import { SceneState } from "./scene-state.ts";
import { Search } from "./search.ts";
import { type Given, type Shown, withSettings } from "./shown.ts";

export interface LabSetup {
  client: EngineClient;
  kinds: Record<string, Kind>;
  modesOf(kind: Kind): Mode[];
  /** Inside another's page, the wheel and a swipe scroll that page. */
  guest?: boolean;
  /** What a player is offered on reaching the goal, such as the next puzzle. */
  AfterWin?: ComponentType;
  /** Check's view of a program, which needs an editor and an interpreter, and how to put one in it. */
  programCheck?: Pick<Mode, "Stage" | "Panel"> & {
    open(lab: Lab, given: string | File[]): Promise<void>;
  };
  /** The mode in which a pasted contest input opens. */
  contestMode?: Signal<string>;
}

export interface StandIn {
  setting: Pick<Setting, "mode" | "extras">;
  /** Tells the user how it differs from what the page shows. */
  note: string;
}

/** The state of one page or element: a puzzle, how it is looked at, and what the engine says of it. */
export class Lab extends SceneState {
  readonly setup: LabSetup;
  readonly client: EngineClient;

  readonly opening = signal(false);

  readonly palette = signal(defaultPalette(false));
  /** What a screen reader says next. */
  readonly announcement = signal("");
  /** Has a value while a game in Play stands finished. */
  readonly finish = signal<Finish | undefined>();
  /** The latest reply that Predict or Check has marked. */
  readonly answered = signal<Answered | undefined>();
  /** Rings, arrows and notes over the board, by who put them there. */
  readonly annotations = signal<Record<string, Annotation[]>>({});
  /** What to embed or draw in place of a mode that only the page has. */
  readonly standIn = signal<StandIn | undefined>();
  readonly tools = new Tools();

  readonly kind = computed(() => this.board.value && this.setup.kinds[this.board.value.kind]);
  readonly #allModes = computed(() => (this.kind.value ? this.setup.modesOf(this.kind.value) : []));
  /** The modes on offer. */
  readonly modes = computed(() => this.#allModes.value.filter(({ unlisted }) => !unlisted));
  readonly mode = computed<Mode | undefined>(() => modeNamed(this.#allModes.value, this.modeName.value));
  readonly hidesAnswer = computed(() => this.mode.value?.hidesAnswer ?? false);
  /** A locked lab has no brushes in any mode. */
  readonly locked = signal(false);
  readonly editable = computed(() => !this.locked.value && (this.mode.value?.edits ?? false));
  readonly #plainLook = computed(() => this.kind.value?.look?.(this.board.value!, this.options.value));
  /** While any view names cells by column and row, the board has axes. */
  readonly viewsNamingCells = signal(0);
  readonly look = computed(() => {
    const axes = this.viewsNamingCells.value > 0 ? ["axes"] : [];
    return this.#plainLook.value && styled(this.#plainLook.value, [...this.overlays.value, ...axes]);
  });
  readonly search: Search;
  readonly #disposers: (() => void)[] = [];
  /** The mode that the present one stands in for, on a kind that lacks it. */
  #standsFor: string | undefined;
  #fetching: AbortController | undefined;

  constructor(setup: LabSetup) {
    super();
    this.setup = setup;
    this.client = setup.client;
    const traces = (): boolean => this.mode.value?.traces ?? false;
    this.search = new Search(
      setup.client,
      () =>
        this.board.value && {
          board: this.board.value,
          options: this.options.value,
        },
      traces,
    );
    const stopTiming = effect(() => {
      if (traces()) this.timeline.length.value = this.search.traced.value?.trace.order.length ?? 0;
    });
    this.onDispose(stopTiming);
  }

  /** Puts another puzzle in place of this one. Unless the scene names a mode, a hidden answer stays hidden. */
  show(scene: Partial<Scene> & { board: Board }, surroundings: Partial<Omit<Shown, "scene">> = {}): void {
    this.stopOpening();
    const wanted = scene.mode === undefined ? this.hidingMode : undefined;
    const modes = this.setup.modesOf(this.setup.kinds[scene.board.kind]).filter(({ unlisted }) => !unlisted);
    const hiding = modes.filter(({ hidesAnswer }) => hidesAnswer);
    const mode = scene.mode ?? (wanted && modeNamed(hiding, wanted)?.name) ?? "";
    this.#standsFor = wanted;
    this.replace(
      {
        attachments: {},
        ...surroundings,
        scene: { ...plainSetting, ...scene, mode },
      },
      "everything",
    );
  }

  /** The name of the mode in which the user has chosen not to see answers, if any. */
  get hidingMode(): string | undefined {
    const mode = this.mode.peek();
    return mode?.hidesAnswer && !mode.unlisted ? (this.#standsFor ?? mode.name) : undefined;
  }

  /** The mode in which a puzzle that the user has pasted or dropped opens, if not the usual one. */
  modeForGiven(board: Board): string | undefined {
    const isCovered =
      !this.hidingMode && (board.problem ?? this.setup.kinds[board.kind].isContestInput?.(board));
    return isCovered ? this.setup.contestMode?.peek() : undefined;
  }

  /** Reads and shows a text, a file or a link. Whether that went well; if not, `refusal` may say why. */
  open(
    source: Given["source"],
    options: OpenOptions = {},
    settingFor: (board: Board) => Partial<Setting> = (board) => ({
      mode: this.modeForGiven(board),
    }),
  ): Promise<boolean> {
    if (isLink(source)) return this.openLink(source);
    return this.#fetch({ source, options }, async (signal) => {
      const { board, reading } = await this.client.run("read", { source, options }, { signal });
      signal.throwIfAborted();
      this.show(
        { ...settingFor(board), board },
        { attachments: { reading: { ...reading, source, options } } },
      );
    });
  }

  /** Offers what was pasted or dropped to the mode, which may take it for something else than a puzzle. */
  async offerToMode(source: Given["source"]): Promise<boolean> {
    const [mode, scene] = [this.mode.peek(), this.scene.peek()];
    if (!mode?.takes || !scene || isLink(source)) return false;
    let isTaken = false;
    const wasAsked = await this.#fetch(undefined, async (signal) => {
      const extras = await mode.takes?.(source, scene, (name, input) =>
        this.client.run(name, input, { signal }),
      );
      signal.throwIfAborted();
      isTaken = extras !== undefined;
      if (isTaken) this.extras.value = { ...this.extras.peek(), ...extras };
    });
    return isTaken || !wasAsked;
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
      else readText = () => this.open(text!, reading, () => adjust(setting));
    });
    return readText?.() ?? decoded;
  }

  /** A puzzle of the present kind keeps the settings, so that they can be tried on one after another. */
  generate(recipe: GenerateOptions, title: string): Promise<boolean> {
    return this.#generate(recipe, (board) => {
      const [scene, present] = [{ ...plainSetting, board, recipe, title }, this.present()];
      if (present?.scene.board.kind !== board.kind || this.mode.peek()?.unlisted)
        this.show({ board, recipe, title });
      else this.replace(withSettings({ scene, attachments: {} }, present), "puzzle");
    });
  }

  openExample({ source, blurb: _blurb, cover: _cover, ...setting }: Example): Promise<boolean> {
    if (typeof source === "string") return this.open(source, {}, () => setting);
    return this.#generate(source, (board) => this.show({ ...setting, board, recipe: source }));
  }

  /** Shows a scene that takes a while to make. It can be cancelled and refused, as any opening can. */
  openMade(make: (signal: AbortSignal) => Promise<Partial<Scene> & { board: Board }>): Promise<boolean> {
    return this.#fetch(undefined, async (signal) => {
      const scene = await make(signal);
      signal.throwIfAborted();
      this.show(scene);
    });
  }

  /** Gives up the puzzle that is on its way, if there is one. */
  stopOpening(): void {
    this.#fetching?.abort();
  }

  setMode(name: string): void {
    this.#standsFor = undefined;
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

  #generate(recipe: GenerateOptions, show: (board: Board) => void): Promise<boolean> {
    return this.#fetch(undefined, async (signal) => {
      const board = await this.client.run("generate", recipe, { signal });
      signal.throwIfAborted();
      show(board);
    });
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

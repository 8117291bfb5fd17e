import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isGrid } from "../engine/boards.ts";
import type { MazelabError } from "../engine/errors.ts";
import { type Result, withPaths } from "../engine/result.ts";
import { kinds } from "../kinds/index.ts";
import { modesOf } from "../modes/modes.ts";
import { lanesOf } from "../modes/search/race.ts";
import { Lab } from "../ui/state/lab.ts";
import type { Scene } from "../engine/scene.ts";
import type { Search } from "../ui/state/search.ts";
import { speeds } from "../ui/state/timeline.ts";
import { type Attributes, numberIn } from "./attributes.ts";
import { client } from "./engine.ts";
import { type Control, controlsOf, settingOf } from "./presentation.ts";
import { shareTimeline } from "./shared-timeline.ts";

const loopPauseMs = 2000;

/** The library's result for a search's present question, once it has come. */
function resultOf({ solved, question }: Search): Result | undefined {
  const [answer, asked] = [solved.value, question.value];
  if (!answer || answer.board !== asked?.board || answer.options !== asked.options) return undefined;
  const { board, result, names } = answer;
  return isGrid(board) ? withPaths({ ...result }, board.width) : withPaths({ ...result, path: names }, 0);
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** Of `after`, the entries that are not as in `before`. One that is gone is `undefined`. */
function changes<T extends object>(before: T, after: T): Partial<T> {
  const names = Object.keys({ ...before, ...after }) as (keyof T)[];
  const changed = names.filter((name) => differ(before[name], after[name]));
  return Object.fromEntries(changed.map((name) => [name, after[name]])) as Partial<T>;
}

/** One puzzle on show in an element: its lab, kept in line with the element's attributes. */
export class Exhibit {
  readonly lab = new Lab({ client, kinds, modesOf, guest: true });
  readonly controls = signal<Control[]>([]);
  readonly inSight = signal(false);
  /** A wish to play, which waits for the steps to come and for the figure to be seen. */
  readonly wantsToPlay = signal(false);
  readonly result = computed(() => resultOf(this.lab.search));
  /** In a race, each runner's result, once all have come. */
  readonly runners = computed(() => {
    const results = lanesOf(this.lab).map(({ search }) => resultOf(search));
    return results.every((result) => result !== undefined) ? results : [];
  });
  readonly error = computed<MazelabError | undefined>(() => this.lab.search.error.value);
  readonly #scene: Scene;
  #attributes: Attributes;
  readonly #timelineName = signal<string | undefined>();
  #wasPlaying = false;

  constructor(scene: Scene, attributes: Attributes) {
    const { lab } = this;
    this.#scene = scene;
    this.#attributes = attributes;
    try {
      batch(() => {
        lab.show({ ...scene, ...settingOf(attributes, scene) });
        this.#applyControls({});
      });
    } catch (error) {
      lab.dispose();
      throw error;
    }
    lanesOf(lab);
    lab.onDispose(effect(() => this.#playWhenReady()));
    lab.onDispose(effect(() => this.#loop()));
    lab.onDispose(
      effect(() => {
        const name = this.#timelineName.value;
        return name ? shareTimeline(name, lab) : undefined;
      }),
    );
  }

  /** Applies what has changed, and leaves the rest as the reader has it. */
  follow(attributes: Attributes): void {
    const { lab } = this;
    const earlier = this.#attributes;
    const [before, after] = [settingOf(earlier, this.#scene), settingOf(attributes, this.#scene)];
    const changed = changes(before, after);
    controlsOf(attributes, this.#scene);
    numberIn(attributes, "speed");
    this.#attributes = attributes;
    batch(() => {
      if (changed.options) lab.setOptions(changes(before.options, after.options));
      for (const [name, value] of Object.entries(changes(before.extras, after.extras)))
        lab.setExtra(name, value);
      if (changed.overlays) lab.overlays.value = after.overlays;
      if (changed.title !== undefined) lab.title.value = after.title;
      if (changed.mode !== undefined) lab.setMode(after.mode);
      if (changed.step !== undefined) this.seek(after.step ?? Infinity);
      this.#applyControls(earlier);
    });
  }

  /** Unlike the timeline's own, this holds for a search that has yet to come. */
  seek(step: number): void {
    batch(() => {
      this.pause();
      this.lab.timeline.position.value = step === Infinity ? null : Math.max(0, Math.round(step) || 0);
    });
  }

  pause(): void {
    this.wantsToPlay.value = false;
    this.lab.timeline.pause();
  }

  #applyControls(earlier: Attributes): void {
    const [attributes, { locked, timeline }] = [this.#attributes, this.lab];
    this.controls.value = controlsOf(attributes, this.#scene);
    this.#timelineName.value = attributes.timeline;
    locked.value = attributes.mode !== "edit" && !this.controls.peek().includes("tools");
    if (attributes.speed !== earlier.speed) {
      const asked = numberIn(attributes, "speed") ?? 1;
      timeline.speed.value = speeds.findLast((speed) => speed <= asked) ?? speeds[0];
    }
    if (attributes.autoplay !== earlier.autoplay) {
      const isWelcome = !matchMedia("(prefers-reduced-motion: reduce)").matches;
      if ("autoplay" in attributes && isWelcome) this.wantsToPlay.value = true;
      else if (earlier.autoplay !== undefined) this.pause();
    }
  }

  #playWhenReady(): void {
    const { timeline, search } = this.lab;
    // The steps have gone while others are fetched, as when one bot takes another's place.
    if (timeline.length.value === 0 && timeline.playing.peek()) {
      timeline.pause();
      this.wantsToPlay.value = true;
    }
    const isSearching = search.queries.some(({ state }) => state.value === "working");
    if (!this.wantsToPlay.value || !this.inSight.value || isSearching || timeline.length.value === 0) return;
    this.wantsToPlay.value = false;
    untracked(() => timeline.play());
  }

  #loop(): (() => void) | undefined {
    const { playing, atEnd } = this.lab.timeline;
    const hasRunOut = this.#wasPlaying && atEnd.value && !playing.value;
    this.#wasPlaying = playing.value;
    if (!hasRunOut) return undefined;
    const again = setTimeout(
      () => "loop" in this.#attributes && (this.wantsToPlay.value = true),
      loopPauseMs,
    );
    return () => clearTimeout(again);
  }
}

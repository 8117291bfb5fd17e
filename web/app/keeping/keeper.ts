import { computed, effect, untracked } from "@preact/signals";
import { MazelabError } from "../../engine/errors.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Kind } from "../../ui/kind.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { textToMend } from "../../ui/state/shown.ts";
import { playToday, todaysFragment } from "../daily/today.ts";
import { arrive } from "../welcome/arrival.ts";
import { fragmentOf, keptIdIn, notedEntry, noteEntry, presentEntry, writeEntry } from "./address.ts";
import { BrowserTab } from "./browser-tab.ts";
import { leaveBehind } from "./parting.ts";
import { latestOf, newestLargeWork, showWork } from "./recall.ts";
import { storeWork } from "./store.ts";
import { isLight, type Work } from "./work.ts";

const restMs = 250;
// Puzzles generated in a quicker run than this, as by a slider, share an entry of the history.
const sameRunMs = 700;
const mostInMemory = 20;

const notHere = new MazelabError({
  code: "not-kept",
  message:
    "this address stands for a puzzle too large for one, which this browser does not have; Share sends such a puzzle as a file",
});

/** Keeps the lab's work in the address, the history and the browser's storage, and brings it back from them. */
export class Keeper {
  readonly #lab: Lab;
  readonly #tab = new BrowserTab();
  /** For Back and Forward where there is no storage. */
  readonly #inMemory = new Map<string, Work>();
  #work: Work | undefined;
  #stored: Work | undefined;
  #addressed: Scene | undefined;
  #shown = 0;
  #visits = 0;
  #turns = 0;
  /** The present work as it was when it came to be shown. */
  #begun: Work | undefined;
  /** Whether the present work began as the first screen. */
  #isFirst = false;
  /** The first screen's maze, if it was left untouched. Back leads to that screen again. */
  #firstScreen: Work | undefined;
  /** The work that the puzzle about to be shown goes on with. */
  #resumed: Work | undefined;
  /** Set while the address leads and the lab follows. */
  #arrival: object | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const refused = computed(() => {
      const [error, given] = [lab.refusal.value?.error, textToMend(lab.refusal.value)];
      return error && given && { given, error: { ...error, message: error.message } };
    });
    effect(() => {
      const [scene, shown] = [lab.scene.value, lab.shown.value];
      const state = { attachments: lab.attachments.value, refused: refused.value };
      if (scene) untracked(() => this.#notice({ scene, ...state }, shown));
    });
    addEventListener("popstate", () => void this.#visit(false));
    addEventListener("visibilitychange", () => document.hidden && this.#part());
    addEventListener("beforeunload", (event) => {
      if (!this.#part()) event.preventDefault();
    });
    void this.#visit(this.#tab.wasReloaded);
  }

  /** Goes to a kind's tab, which comes back to the work that was left there. */
  async turnTo(kind: Kind): Promise<void> {
    const [lab, shown, turn] = [this.#lab, this.#shown, ++this.#turns];
    lab.stopOpening();
    if (lab.kind.peek() === kind) return;
    const id = this.#tab.latestOf(kind.name);
    const work = id === undefined ? undefined : await this.#recall(id);
    if (turn !== this.#turns || shown !== this.#shown) return;
    if (!work) return void (await lab.openExample(kind.examples[0]));
    this.#resumed = work;
    showWork(lab, work, true);
  }

  get #isUntouchedFirst(): boolean {
    return this.#isFirst && this.#work?.scene === this.#begun?.scene && !this.#work?.refused;
  }

  /** A work as it was last left, under the id that this tab may write. */
  async #recall(id: string): Promise<Work | undefined> {
    const ownId = this.#tab.ownId(id);
    const own =
      ownId === this.#work?.id ? this.#work : (this.#inMemory.get(ownId) ?? (await latestOf(ownId)));
    if (own || ownId === id) return own;
    const others = await latestOf(id);
    return others && { ...others, id: ownId, edited: false };
  }

  #notice(state: Pick<Work, "scene" | "attachments" | "refused">, shown: number): void {
    const before = this.#work;
    const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
    const isSamePuzzle = before !== undefined && shown === this.#shown;
    const isChanged = this.#begun?.edited || state.scene.board !== this.#begun?.scene.board;
    const edited = (isSamePuzzle && isChanged) || state.refused !== undefined;
    const leavesFirstScreen = this.#isFirst && state.scene.mode !== before?.scene.mode;
    if (isSamePuzzle && !leavesFirstScreen) this.#work = { ...state, id: before.id, edited, time };
    else this.#begin({ ...state, id: this.#tab.newWorkId(), edited, time });
    this.#shown = shown;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => void this.#address(this.#store()), restMs);
  }

  #begin(work: Work): void {
    const [before, arrival, resumed] = [this.#work, this.#arrival, this.#resumed];
    const isRun = before?.scene.recipe && work.scene.recipe && work.time - before.time < sameRunMs;
    const replaces =
      isRun &&
      !arrival &&
      !resumed &&
      !this.#isFirst &&
      before.scene.title === work.scene.title &&
      !before.edited;
    if (before && !replaces) {
      void this.#store();
      this.#inMemory.delete(before.id);
      this.#inMemory.set(before.id, before);
      if (this.#inMemory.size > mostInMemory) this.#inMemory.delete(this.#inMemory.keys().next().value!);
    }
    const { id, edited } = (replaces ? before : resumed) ?? work;
    this.#work = this.#begun = { ...work, id, edited };
    this.#isFirst = arrival !== undefined && !resumed && !location.hash;
    this.#arrival = this.#resumed = undefined;
    this.#tab.noteLatest(work.scene.board.kind, id);
    // A link stays as it was written until something changes.
    this.#addressed = arrival && !resumed ? work.scene : undefined;
    writeEntry(arrival || replaces ? "replaceState" : "pushState", { id, time: 0 });
  }

  async #store(): Promise<void> {
    const work = this.#work;
    if (this.#isUntouchedFirst) this.#firstScreen = work;
    else if (work && work !== this.#stored && (await storeWork(work))) this.#stored = work;
  }

  async #address(storing: Promise<void>): Promise<void> {
    const [work, visit] = [this.#work!, this.#visits];
    const fragment = work.scene === this.#addressed ? undefined : await fragmentOf(work);
    // The address may say that the work is kept only once it is.
    const isKeptOnly = keptIdIn(fragment) !== undefined;
    if (isKeptOnly) await storing;
    if (work !== this.#work || visit !== this.#visits || this.#arrival) return;
    writeEntry("replaceState", { id: work.id, time: isKeptOnly ? 0 : work.time }, fragment);
    this.#addressed = work.scene;
  }

  /** Whether the work will be there when the page is loaded again. */
  #part(): boolean {
    noteEntry();
    const work = this.#work;
    if (!work || work === this.#stored || this.#isUntouchedFirst) return true;
    void this.#store();
    const isInAddress = isLight(work.scene) && work.scene === this.#addressed && !work.refused;
    return (
      leaveBehind(work) || isInAddress || (work.scene.board === this.#stored?.scene.board && !work.refused)
    );
  }

  async #visit(isReload: boolean): Promise<void> {
    const [lab, shown, visit] = [this.#lab, this.#shown, ++this.#visits];
    const entry = presentEntry() ?? (isReload ? notedEntry() : undefined);
    const arrival = (this.#arrival = {});
    const keptId = keptIdIn(location.hash);
    const id = entry?.id ?? (keptId === "" ? await newestLargeWork() : keptId);
    const kept = id === undefined ? undefined : await this.#recall(id);
    if (visit !== this.#visits || shown !== this.#shown) return;
    // The address may hold a later state than could be stored.
    if (kept && kept !== this.#firstScreen && kept.time >= (entry?.time ?? 0)) {
      this.#resumed = kept;
      return showWork(lab, kept);
    }
    if (keptId !== undefined) lab.refusal.value = { error: notHere };
    else if (location.hash === todaysFragment) await playToday(lab);
    else if (location.hash) await lab.openLink(location.hash);
    if (visit !== this.#visits || shown !== this.#shown) return;
    if (!location.hash || !lab.board.peek()) await this.#welcome();
    if (this.#arrival === arrival) this.#arrival = undefined;
  }

  async #welcome(): Promise<void> {
    const lab = this.#lab;
    const refusal = location.hash ? lab.refusal.peek() : undefined;
    if (!(await arrive(lab)) || !refusal) return;
    lab.refusal.value = refusal;
    // The example is not what this address stands for: a reload should try the link again.
    if (!refusal.given) this.#leaveAddress();
  }

  #leaveAddress(): void {
    clearTimeout(this.#rest);
    this.#stored = this.#work;
    history.replaceState(null, "");
  }
}

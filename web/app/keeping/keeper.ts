import { batch, computed, effect, untracked } from "@preact/signals";
import { MazelabError } from "../../engine/errors.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { arrive } from "../welcome/arrival.ts";
import { fragmentOf, keptHere, notedEntry, noteEntry, presentEntry, writeEntry } from "./address.ts";
import { leaveBehind, leftBehind } from "./parting.ts";
import { loadWork, storeWork } from "./store.ts";
import { isLight, newId, type Work } from "./work.ts";

const restMs = 250;
// Puzzles generated in a quicker run than this, as by a slider, share an entry of the history.
const sameRunMs = 700;
const mostInMemory = 20;

const notHere = new MazelabError({
  code: "not-kept",
  message:
    "this address stands for a puzzle too large for one, which this browser does not have; Share sends such a puzzle as a file",
});

function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type === "reload";
}

async function latestOf(id: string): Promise<Work | undefined> {
  const [left, stored] = [leftBehind(id), await loadWork(id)];
  return left && left.time > (stored?.time ?? 0) ? left : stored;
}

/** Keeps the lab's work in the address, the history and the browser's storage, and brings it back from them. */
class Keeper {
  readonly #lab: Lab;
  /** For Back and Forward where there is no storage. */
  readonly #inMemory = new Map<string, Work>();
  #work: Work | undefined;
  #stored: Work | undefined;
  #addressed: Scene | undefined;
  #shown = 0;
  #visits = 0;
  /** Set while the address leads and the lab follows; with the work, if it is one that goes on. */
  #arrival: { resumes?: Work } | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    const refused = computed(() => {
      const { error, given } = lab.refusal.value ?? {};
      if (!error || !given || !(error.line || typeof given.source === "string")) return undefined;
      return { given, error: { ...error, message: error.message } };
    });
    effect(() => {
      const [scene, shown, text] = [lab.scene.value, lab.shown.value, refused.value];
      if (scene) untracked(() => this.#notice(scene, shown, text));
    });
    addEventListener("popstate", () => void this.#visit(false));
    addEventListener("visibilitychange", () => document.hidden && this.#part());
    addEventListener("beforeunload", (event) => {
      if (!this.#part()) event.preventDefault();
    });
    void this.#visit(wasReloaded());
  }

  #notice(scene: Scene, shown: number, refused: Work["refused"]): void {
    const before = this.#work;
    const time = Math.max(Date.now(), (before?.time ?? 0) + 1);
    if (before && shown === this.#shown) {
      const edited = before.edited || scene.board !== before.scene.board || refused !== undefined;
      this.#work = { id: before.id, scene, refused, edited, time };
    } else this.#begin({ id: newId(), scene, refused, edited: refused !== undefined, time });
    this.#shown = shown;
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => void this.#address(this.#store()), restMs);
  }

  #begin(work: Work): void {
    const [before, arrival] = [this.#work, this.#arrival];
    const isRun = before?.scene.recipe && work.scene.recipe && work.time - before.time < sameRunMs;
    const replaces = isRun && !arrival && before.scene.title === work.scene.title && !before.edited;
    if (before && !replaces) {
      void this.#store();
      this.#inMemory.delete(before.id);
      this.#inMemory.set(before.id, before);
      if (this.#inMemory.size > mostInMemory) this.#inMemory.delete(this.#inMemory.keys().next().value!);
    }
    const { id, edited } = (replaces ? before : arrival?.resumes) ?? work;
    this.#work = { ...work, id, edited };
    this.#arrival = undefined;
    // A link stays as it was written until something changes.
    this.#addressed = arrival && !arrival.resumes ? work.scene : undefined;
    writeEntry(arrival || replaces ? "replaceState" : "pushState", { id, time: 0 });
  }

  async #store(): Promise<void> {
    const work = this.#work;
    const isWelcome = !location.hash && work?.scene === this.#addressed && !work?.refused;
    if (work && work !== this.#stored && !isWelcome && (await storeWork(work))) this.#stored = work;
  }

  async #address(storing: Promise<void>): Promise<void> {
    const [work, visit] = [this.#work!, this.#visits];
    const fragment = work.scene === this.#addressed ? undefined : await fragmentOf(work);
    // The address may say that the work is kept only once it is.
    if (fragment === keptHere) await storing;
    if (work !== this.#work || visit !== this.#visits || this.#arrival) return;
    writeEntry("replaceState", { id: work.id, time: fragment === keptHere ? 0 : work.time }, fragment);
    this.#addressed = work.scene;
  }

  /** Whether the work will be there when the page is loaded again. */
  #part(): boolean {
    noteEntry();
    const work = this.#work;
    if (!work || work === this.#stored) return true;
    void this.#store();
    const isInAddress = isLight(work.scene) && work.scene === this.#addressed && !work.refused;
    return (
      leaveBehind(work) || isInAddress || (work.scene.board === this.#stored?.scene.board && !work.refused)
    );
  }

  async #visit(isReload: boolean): Promise<void> {
    const [lab, shown, visit] = [this.#lab, this.#shown, ++this.#visits];
    const entry = presentEntry() ?? (isReload ? notedEntry() : undefined);
    const arrival: { resumes?: Work } = (this.#arrival = {});
    const own = entry && (entry.id === this.#work?.id ? this.#work : this.#inMemory.get(entry.id));
    const kept = entry && (own ?? (await latestOf(entry.id)));
    if (visit !== this.#visits || shown !== this.#shown) return;
    if (kept && (own || kept.time >= entry.time)) {
      // A duplicated tab has the same history, and must not write over the other's work.
      arrival.resumes = own || isReload ? kept : { ...kept, id: newId(), edited: false };
      return showWork(lab, kept);
    }
    if (location.hash === keptHere) lab.refusal.value = { error: notHere };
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

export function keepWork(lab: Lab): Keeper {
  return new Keeper(lab);
}

export function showWork(lab: Lab, { scene, refused }: Work): void {
  batch(() => {
    lab.show(scene);
    if (refused) lab.refusal.value = { given: refused.given, error: new MazelabError(refused.error) };
  });
}

import { computed, effect } from "@preact/signals";
import { cellAt, type GridBoard, type Point, stateOf } from "../../engine/boards.ts";
import type { Gesture } from "../../ui/board/gesture.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { type Played, playedIn } from "./played.ts";
import { askAboutMaze } from "./state.ts";

// A drag that slips over a wall should not send the rat the long way round.
const longestDragStep = 3;

function lettersAlong(states: Uint32Array, width: number): string {
  const letters = { 1: "E", [-1]: "W", [width]: "S", [-width]: "N" };
  return Array.from(states.subarray(1), (state, index) => letters[state - states[index]]).join("");
}

/** The cells on a straight line, without the first. */
function cellsAfter(from: Point, to: Point): Point[] {
  const [[x, y], [toX, toY]] = [from.map(Math.floor), to.map(Math.floor)];
  const count = Math.max(Math.abs(toX - x), Math.abs(toY - y));
  const part = (span: number, step: number): number => Math.round((span * (step + 1)) / count);
  return Array.from({ length: count }, (_, step) => [x + part(toX - x, step), y + part(toY - y, step)]);
}

/** A game by hand. Its whole state is its letters, which the engine replays after each. */
class HandGame {
  readonly played;
  readonly own;
  readonly challenger;
  /** The challenger's run, if it was played to the end. */
  readonly toBeat;
  readonly #lab: Lab;
  #leading = Promise.resolve();

  constructor(lab: Lab) {
    this.#lab = lab;
    this.played = computed<Played | undefined>(() =>
      lab.mode.value?.name === "play" && lab.board.value?.kind === "rat"
        ? playedIn({ board: lab.board.value, extras: lab.extras.value })
        : undefined,
    );
    const own = askAboutMaze(
      lab,
      "ratPlay",
      () => this.played.value && { actions: this.played.value.actions },
    );
    // A run in the last maze, if it is over, would lift the fog from this one.
    this.own = {
      ...own,
      answer: computed(() => (own.answer.value?.board === lab.board.value ? own.answer.value : undefined)),
    };
    this.challenger = askAboutMaze(lab, "ratPlay", () => {
      const { challenge: actions, challengeLimit: limit } = this.played.value ?? {};
      if (actions === undefined) return undefined;
      return { actions, rules: { ...lab.options.value.rules, ...(limit && { limit }) } };
    });
    const { answer } = this.challenger;
    this.toBeat = computed(() => (answer.value?.over ? answer.value : undefined));
    const stopReporting = effect(() => {
      if (!this.own.answer.value?.exited) return undefined;
      const { score, moves, actions } = this.own.answer.value;
      lab.finish.value = { score, moves, actions };
      return () => void (lab.finish.value = undefined);
    });
    lab.onDispose(stopReporting);
  }

  act(letters: string): void {
    const played = this.played.peek();
    if (played && letters && !this.own.answer.peek()?.over) this.setActions(played.actions + letters);
  }

  setActions(actions: string): void {
    this.#lab.timeline.seek(Infinity);
    this.#lab.setExtra("ratPlay", { ...this.played.peek(), actions });
  }

  /** A tap walks to a cell, or as near as the rat knows a way. A drag leads the rat along. */
  readonly gesture: Gesture = ({ at }) => {
    let isTap = true;
    let last = at;
    return {
      move: (places) => {
        for (const place of places) {
          isTap &&= Math.hypot(place[0] - at[0], place[1] - at[1]) < 0.7;
          if (isTap) continue;
          // The rat sees one cell ahead, so it is led through each that a quick drag leaps over.
          for (const cell of cellsAfter(last, place)) this.#lead(cell, longestDragStep);
          last = place;
        }
      },
      end: () => void (isTap && this.#lead(at, Infinity)),
    };
  };

  #lead(place: Point, mostSteps: number): void {
    this.#leading = this.#leading.then(() => this.#walkTowards(place, mostSteps)).catch(reportError);
  }

  #replayed(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.own.query.state.subscribe((state) => {
        if (state !== "working") queueMicrotask(() => resolve(stop()));
      });
    });
  }

  async #walkTowards(place: Point, mostSteps: number): Promise<void> {
    await this.#replayed();
    const run = this.own.answer.peek();
    const isCurrent = (): boolean => run?.actions === this.played.peek()?.actions;
    if (!run || !isCurrent()) return;
    const { width, height, cells } = run.board;
    const goal = cellAt(place);
    const target = stateOf(goal, width);
    if (goal[0] < 0 || goal[1] < 0 || goal[0] >= width || goal[1] >= height) return;
    if (target === stateOf(run.position, width)) return;
    const known = cells.map((cell, state) => (run.record.seenAt[state] <= run.actions.length ? cell : 0));
    const board: GridBoard = {
      kind: "maze",
      width,
      height,
      cells: known.with(target, 1),
      start: run.position,
      goals: [goal],
    };
    const { result, miss } = await this.#lab.client.run("solve", { board, options: {} });
    const way = (miss ?? result).states.filter((state) => known[state]);
    if (isCurrent() && way.length <= mostSteps + 1) this.act(lettersAlong(way, width));
  }
}

export const gameOf = perLab((lab) => new HandGame(lab));

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isGrid, type Place } from "../../engine/boards.ts";
import type { CheckOptions, Progress } from "../../engine/check.ts";
import { MazelabError } from "../../engine/errors.ts";
import { pickOptions, type SolveOptions } from "../../engine/options.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { readWalk, writeWalk } from "./walk-text.ts";

/** The options that change what is legal or what is asked. */
export function rulesOf(options: SolveOptions): CheckOptions {
  return pickOptions(options, "rule");
}

/** What a move may do, once the moves before it have been refereed. */
export interface Turn {
  /** The walk as it stands now. */
  path(): Place[];
  /** Takes this walk if it is legal. If not, gives the reason. */
  propose(walk: Place[]): Promise<string | undefined>;
  /** Whether a step from here would be legal. It is not taken. */
  allows(to: Place): Promise<boolean>;
  refuse(to: Place, reason: string): void;
}

/** One player's walk. The engine referees each move, and `extras.play` keeps the walk for links and reloads. */
export class Game {
  readonly progress = signal<Progress | undefined>();
  readonly refusal = signal<{ to: Place; reason: string } | undefined>();
  readonly error = signal<MazelabError | undefined>();
  readonly showsBest = signal(false);
  /** The challenger's moves, refereed. */
  readonly rival: Query<"referee">;
  readonly #lab: Lab;
  #turns: Promise<unknown> = Promise.resolve();
  #round = new AbortController();
  #saved: unknown;

  constructor(lab: Lab) {
    this.#lab = lab;
    const isOn = computed(() => lab.mode.value?.name === "play" && !lab.kind.value?.modes);
    const asked = computed(() =>
      isOn.value ? { board: lab.board.value!, options: rulesOf(lab.options.value) } : undefined,
    );
    const [own, theirs] = ["play", "rival"].map((name) => computed(() => lab.extras.value[name]));
    this.rival = new Query(lab.client, "referee", () =>
      asked.value && theirs.value
        ? { ...asked.value, walk: readWalk(theirs.value, isGrid(asked.value.board)) }
        : undefined,
    );
    let resumed: unknown;
    const stopResuming = effect(() => {
      const [question, walk] = [asked.value, own.value];
      if (question === resumed && walk === this.#saved) return;
      resumed = question;
      this.#saved = walk;
      untracked(() => this.#resume(question && readWalk(walk, isGrid(question.board))));
    });
    const stopReporting = effect(() => {
      if (!this.progress.value?.finished) return undefined;
      const { cost, best = cost, astray, path } = this.progress.value;
      lab.finish.value = { cost, best, optimal: astray === undefined, steps: path.length - 1, path };
      return () => void (lab.finish.value = undefined);
    });
    lab.onDispose(() => (stopResuming(), stopReporting(), this.rival.dispose(), this.#round.abort()));
  }

  /** Plays a move after those that are waiting, so that quick keys lose none. */
  take(move: (turn: Turn) => Promise<unknown>): Promise<void> {
    const round = this.#round.signal;
    const turn: Turn = {
      path: () => this.progress.peek()!.path,
      propose: async (walk) => {
        const progress = await this.#referee(walk, round);
        if (!progress.fault) this.#accept(progress);
        return progress.fault?.reason;
      },
      allows: async (to) => !(await this.#referee([...turn.path(), to], round)).fault,
      refuse: (to, reason) => (this.refusal.value = { to, reason }),
    };
    return this.#inTurn(async () => this.progress.peek()?.path.length && move(turn));
  }

  /** Whether the step was legal. `choose` hears where the walk has come to. */
  async step(choose: (here: Place) => Place | undefined): Promise<boolean> {
    let taken = false;
    await this.take(async ({ path, propose, refuse }) => {
      if (this.progress.peek()!.finished) return;
      const to = choose(path().at(-1)!);
      if (to === undefined) return;
      const reason = await propose([...path(), to]);
      if (reason) refuse(to, reason);
      taken = !reason;
    });
    return taken;
  }

  undo(): void {
    void this.take(({ path, propose }) => propose(path().slice(0, -1)));
  }

  restart(): void {
    void this.take(({ propose }) => propose([]));
  }

  hint(): void {
    const round = this.#round.signal;
    void this.take(async ({ path }) => this.#show(await this.#referee(path(), round, true)));
  }

  #resume(walk: Place[] | undefined): void {
    this.#round.abort();
    const round = (this.#round = new AbortController()).signal;
    this.progress.value = this.refusal.value = this.error.value = undefined;
    if (!walk) return;
    void this.#inTurn(async () => {
      // After an edit or a change of rules, the part of the walk that is still legal shows. The whole stays
      // saved until the next move, so that changing back restores it.
      const kept = await this.#referee(walk, round);
      // A walk that wins is saved as it stands, since a challenge passes it on.
      if (kept.finished) this.#accept(kept);
      else this.#show(kept.path.length > 0 ? kept : await this.#referee([], round));
    });
  }

  #inTurn(work: () => Promise<unknown>): Promise<void> {
    const round = this.#round.signal;
    const attempt = async (): Promise<void> => {
      try {
        if (!round.aborted) await work();
      } catch (error) {
        if (error instanceof MazelabError && !round.aborted) this.error.value = error;
        else if (!round.aborted) throw error;
      }
    };
    return (this.#turns = this.#turns.then(attempt, attempt));
  }

  async #referee(walk: Place[], round: AbortSignal, hint = false): Promise<Progress> {
    const { client, board, options } = this.#lab;
    const input = { board: board.peek()!, options: rulesOf(options.peek()), walk, hint };
    const progress = await client.run("referee", input, { signal: round });
    round.throwIfAborted();
    return progress;
  }

  #show(progress: Progress): void {
    batch(() => {
      this.progress.value = progress;
      this.refusal.value = this.error.value = undefined;
      this.showsBest.value = progress.astray !== undefined;
    });
  }

  #accept(progress: Progress): void {
    const walk = progress.path.length > 1 ? writeWalk(progress.path) : undefined;
    this.#saved = walk;
    batch(() => {
      this.#show(progress);
      if (this.#lab.extras.peek().play !== walk) this.#lab.setExtra("play", walk);
    });
  }
}

export const gameOf = perLab((lab) => new Game(lab));

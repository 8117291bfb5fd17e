import { signal } from "@preact/signals";
import type { Board } from "../../engine/boards.ts";
import { explain, MazelabError } from "../../engine/errors.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import type { RatQuestion } from "../../engine/jobs/rat.ts";
import { compareScores, type Comparison } from "../../engine/rat/comparison.ts";
import type { RulesOptions } from "../../engine/rat/types.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import { playBot } from "./play-bot.ts";

export interface MazeSource {
  name: string;
  source: GenerateOptions | Uint8Array;
}

export interface Lineup extends RulesOptions {
  mazes: MazeSource[];
  /** A user's bot, which plays as `scripted`. */
  code?: string;
}

export const scripted = "script";

export type Measure = "score" | "regret" | "moves";

export interface Entry extends Record<Measure, number> {
  exited: boolean;
  fault?: string;
}

export interface Round extends MazeSource {
  board: Board;
  best: number;
  /** Otherwise `best` is only the best score found, and each regret is at least what it says. */
  exact: boolean;
  entries: Record<string, Entry>;
}

/** Every bot on every maze, one maze after another. */
export class Tournament {
  readonly rounds = signal<Round[]>([]);
  /** The mazes that could not be played, each with the reason. */
  readonly refusals = signal<string[]>([]);
  readonly state = signal<"playing" | "stopped" | "over">("stopped");
  readonly lineup: Lineup;
  /** Coming back to it then does not start it again. */
  wasStoppedByUser = false;
  readonly #client: EngineClient;
  #playing: AbortController | undefined;
  #hasTimedOut = false;

  constructor(client: EngineClient, lineup: Lineup) {
    this.#client = client;
    this.lineup = lineup;
  }

  get played(): number {
    return this.rounds.value.length + this.refusals.value.length;
  }

  /** Goes on from where it stopped. */
  async play(): Promise<void> {
    if (this.state.peek() !== "stopped") return;
    const { signal: stopped } = (this.#playing = new AbortController());
    this.state.value = "playing";
    for (const maze of this.lineup.mazes.slice(this.played)) {
      try {
        const round = await this.#playRound(maze, stopped);
        if (stopped.aborted) return;
        this.rounds.value = [...this.rounds.peek(), round];
      } catch (error) {
        if (stopped.aborted) return;
        this.refusals.value = [...this.refusals.peek(), `${maze.name}: ${explain(error)}`];
      }
    }
    this.state.value = "over";
  }

  stop(): void {
    this.#playing?.abort();
    if (this.state.peek() === "playing") this.state.value = "stopped";
  }

  async #boardOf({ source }: MazeSource, signal: AbortSignal): Promise<Board> {
    if (!(source instanceof Uint8Array)) return this.#client.run("generate", source, { signal });
    return (await this.#client.run("read", { source, options: { kind: "rat" } }, { signal })).board;
  }

  async #playRound(maze: MazeSource, signal: AbortSignal): Promise<Round> {
    const { rules, code } = this.lineup;
    const question = { board: await this.#boardOf(maze, signal), rules };
    const found = await this.#client.run("ratBest", question, { signal });
    const runs = await this.#client.run("ratScores", question, { signal });
    if (code !== undefined) runs.push({ bot: scripted, ...(await this.#playScript(question, code, signal)) });
    const best = Math.max(found.score, ...runs.map(({ score }) => score));
    const entries = Object.fromEntries(
      runs.map(({ bot, ...run }) => [bot, { ...run, regret: best - run.score }]),
    );
    return { ...maze, board: question.board, best, exact: found.exact, entries };
  }

  /** A bot that has run out of time once is not waited for again. */
  async #playScript(
    question: RatQuestion,
    code: string,
    signal: AbortSignal,
  ): Promise<Omit<Entry, "regret">> {
    if (this.#hasTimedOut)
      return { score: 0, moves: 0, exited: false, fault: "it did not play, having run out of time before" };
    try {
      const { score, moves, exited, fault } = await playBot(this.#client, { ...question, code }, signal);
      this.#hasTimedOut = fault?.cause === "time";
      return {
        score,
        moves,
        exited,
        fault: fault && (fault.line ? `line ${fault.line}: ` : "") + fault.message,
      };
    } catch (error) {
      if (!(error instanceof MazelabError)) throw error;
      this.#hasTimedOut = error.code === "bot-time";
      return { score: 0, moves: 0, exited: false, fault: error.message };
    }
  }
}

export interface Standing extends Record<Measure, number> {
  bot: string;
  /** The mazes in which no bot scored more. */
  wins: number;
  /** Against the bot with the highest score, which has none itself. */
  gap?: Comparison;
}

/** Each bot's totals, in the order of entry. */
export function standingsOf(rounds: Round[]): Standing[] {
  const sum = (part: (round: Round) => number): number =>
    rounds.reduce((total, round) => total + part(round), 0);
  const bots = Object.keys(rounds[0]?.entries ?? {});
  const scoresOf = (bot: string): number[] => rounds.map(({ entries }) => entries[bot].score);
  const [leader] = bots.toSorted((one, other) =>
    sum(({ entries }) => entries[other].score - entries[one].score),
  );
  return bots.map((bot) => ({
    bot,
    gap: bot === leader ? undefined : compareScores(scoresOf(bot), scoresOf(leader)),
    score: sum(({ entries }) => entries[bot].score),
    regret: sum(({ entries }) => entries[bot].regret),
    moves: sum(({ entries }) => entries[bot].moves),
    wins: sum((round) => Number(isWinner(round, bot))),
  }));
}

export function isWinner({ entries }: Round, bot: string): boolean {
  return Object.values(entries).every(({ score }) => score <= entries[bot].score);
}

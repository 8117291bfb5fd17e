import { MazelabError } from "../errors.ts";
import type { RatGame } from "../rat/stepping.ts";
import type { RatAction } from "../rat/types.ts";
import { limits, type ScriptFault } from "./limits.ts";

export interface LogEntry {
  /** The number of actions made before it. */
  time: number;
  text: string;
}

export interface ScriptReport {
  log: LogEntry[];
  /** Entries past the log's limit. */
  unlogged: number;
  /** What stopped the bot, unless it ran to its end or to the game's. */
  fault?: ScriptFault;
}

/** The game as a user's bot meets it, in either language. */
export class BotHost {
  readonly report: ScriptReport = { log: [], unlogged: 0 };
  /** The bot has tried to act after the game's end, which ends the bot too. */
  isDismissed = false;
  readonly game: RatGame;
  readonly #start: [number, number];
  #time = 0;

  constructor(game: RatGame) {
    this.game = game;
    this.#start = game.state().position;
  }

  senses(): object {
    const { success: _success, smelled: _smelled, ...cells } = this.game.observation;
    const { position, carrying } = this.game.state();
    return { cells, x: position[0] - this.#start[0], y: position[1] - this.#start[1], carrying };
  }

  act(letter: string): boolean | number | null {
    try {
      const { success, smelled } = this.game.act(letter as RatAction);
      this.#time++;
      return letter === "s" ? smelled : success;
    } catch (error) {
      this.isDismissed = error instanceof MazelabError && this.game.state().over;
      throw error;
    }
  }

  write(text: string): void {
    const { log } = this.report;
    if (log.length === limits.logEntries) this.report.unlogged++;
    else
      log.push({
        time: this.#time,
        text: text.length > limits.entryLength ? `${text.slice(0, limits.entryLength)}…` : text,
      });
  }

  /** Answers a line from `bot.py`: a word, and its argument as JSON. An empty answer ends the bot. */
  answer(line: string): string {
    const [, word, argument] = /^(begin|act|log) (.*)$/.exec(line) ?? [];
    try {
      if (word === "log") this.write(String(JSON.parse(argument)));
      if (word === "begin") return JSON.stringify([this.game.briefing, this.senses()]);
      return JSON.stringify(word === "act" ? [this.act(JSON.parse(argument)), this.senses()] : []);
    } catch {
      return "";
    }
  }
}

import { explain } from "../../engine/errors.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { type RatGame, startGame } from "../../engine/rat/stepping.ts";
import type { Observation, RatAction, RatBoard, RulesOptions } from "../../engine/rat/types.ts";
import type { Journal } from "./journal.ts";
import { digestOf, type Player } from "./players.ts";

export interface Maze {
  id: string;
  puzzle: Puzzle;
  board: RatBoard;
}

export interface ArenaSetup extends RulesOptions {
  mazes: Maze[];
  players: Player[];
  journal?: Journal;
}

/** Each player's rat in each maze. The engine referees; this keeps the games apart, and in the journal. */
export class Arena {
  readonly mazes: Maze[];
  readonly players: Player[];
  readonly rules: RulesOptions["rules"];
  /** Counts the changes, so that a spectator can ask whether there is news. */
  version = 0;
  /** Actions in the journal whose key or maze is not served now. */
  dormant = 0;
  readonly #games = new Map<Player, Map<Maze, RatGame>>();
  readonly #times = new WeakMap<RatGame, number[]>();
  readonly #latest = new Map<Player, Maze>();
  readonly #journal: Journal | undefined;

  constructor({ mazes, players, rules, journal }: ArenaSetup) {
    this.mazes = mazes;
    this.players = players;
    this.rules = rules;
    for (const player of players) this.#games.set(player, new Map());
    // A maze or a rule that allows no game is refused now, not at a player's first request.
    for (const { puzzle } of mazes) startGame(puzzle, { rules }).dispose();
    if (journal) this.#resume(journal);
    this.#journal = journal;
  }

  /** The game, which starts when it is first asked for. */
  game(player: Player, maze: Maze): RatGame {
    const games = this.#games.get(player)!;
    if (!games.has(maze)) games.set(maze, startGame(maze.puzzle, { rules: this.rules }));
    return games.get(maze)!;
  }

  /** When each action of a game was taken. */
  timesOf(game: RatGame): number[] {
    if (!this.#times.has(game)) this.#times.set(game, []);
    return this.#times.get(game)!;
  }

  /** The game, if the rat has acted in it. */
  begun(player: Player, maze: Maze): RatGame | undefined {
    const game = this.#games.get(player)!.get(maze);
    return game && countActions(game) > 0 ? game : undefined;
  }

  /** The maze in which a player last acted. */
  latest(player: Player): Maze | undefined {
    return this.#latest.get(player);
  }

  act(player: Player, maze: Maze, action: RatAction, time = Date.now()): Observation {
    const game = this.game(player, maze);
    // The journal comes first: if it cannot be written, nothing has happened.
    if (this.#journal && !game.state().over)
      this.#journal.append({ time, player: player.id, maze: maze.id, action });
    const observation = game.act(action);
    this.timesOf(game).push(time);
    this.#latest.set(player, maze);
    this.version++;
    return observation;
  }

  reset(player: Player, maze: Maze): void {
    this.#journal?.append({ player: player.id, maze: maze.id, action: "reset" });
    const games = this.#games.get(player)!;
    games.get(maze)?.dispose();
    games.delete(maze);
    this.version++;
  }

  /** Each player's total over the mazes, the best first. */
  rankings(): { player: Player; score: number }[] {
    const total = (player: Player): number =>
      [...this.#games.get(player)!.values()].reduce((sum, game) => sum + game.state().score, 0);
    return this.players
      .map((player) => ({ player, score: total(player) }))
      .toSorted((one, other) => other.score - one.score);
  }

  #resume(journal: Journal): void {
    const digests = new Map(
      this.mazes.map(({ id, puzzle }) => [id, digestOf(puzzle.text() + JSON.stringify(this.rules))]),
    );
    const unrecorded = new Map(digests);
    journal.entries.forEach((entry, index) => {
      if ("digest" in entry) {
        unrecorded.delete(entry.maze);
        if (digests.has(entry.maze) && digests.get(entry.maze) !== entry.digest)
          throw journal.fault(`was kept for another maze named ${entry.maze}, or under other rules`);
      } else if ("action" in entry) {
        const player = this.players.find(({ id }) => id === entry.player);
        const maze = this.mazes.find(({ id }) => id === entry.maze);
        try {
          if (!player || !maze) this.dormant++;
          else if (entry.action === "reset") this.reset(player, maze);
          else this.act(player, maze, entry.action, entry.time);
        } catch (error) {
          throw journal.fault(`cannot be replayed: ${explain(error)}`, index);
        }
      }
    });
    for (const [maze, digest] of unrecorded) journal.append({ maze, digest });
  }
}

/** The actions so far, without the start. */
export function countActions(game: RatGame): number {
  const { moves, other } = game.state().ledger;
  return moves.count + other.count - 1;
}

import type { NativeBot, NativeGame } from "#module/glue.mjs";
import type { Point } from "../boards.ts";
import type { Engine } from "../engine.ts";
import { MazelabError } from "../errors.ts";
import { type Native, unwrap } from "../native.ts";
import type { Puzzle } from "../puzzle.ts";
import type {
  BotOptions,
  Briefing,
  Observation,
  RatAction,
  RatRun,
  RatState,
  RulesOptions,
} from "./types.ts";

function alive<T>(native: T | undefined, noun: string): T {
  if (!native) throw new MazelabError({ code: "disposed", message: `this ${noun} has been disposed` });
  return native;
}

/** One rat in one maze, refereed action by action. It outlives its puzzle, and holds memory until disposed. */
export class RatGame {
  readonly briefing: Briefing;
  readonly #module: Native;
  #native: NativeGame | undefined;
  #observation: Observation;

  /** @internal */
  constructor(module: Native, native: NativeGame) {
    const opening = unwrap<{ briefing: Briefing; observation: Observation }>(module.gameOpening(native));
    this.#module = module;
    this.#native = native;
    this.briefing = opening.briefing;
    this.#observation = opening.observation;
  }

  /** What the rat perceived last. Looking is free. */
  get observation(): Observation {
    return this.#observation;
  }

  /** A failed action is charged. One after the end throws `already-exited` or `action-limit`. */
  act(action: RatAction): Observation {
    this.#observation = unwrap(this.#module.actInGame(alive(this.#native, "game"), { action }));
    return this.#observation;
  }

  state(): RatState {
    return unwrap(this.#module.gameState(alive(this.#native, "game")));
  }

  /** The state, with the letters of every action so far. */
  run(): RatRun {
    return unwrap(this.#module.gameRun(alive(this.#native, "game")));
  }

  dispose(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}

export interface Decision {
  action: RatAction;
  /** The letters that the bot plans, `action` first. */
  intended: string;
  /** Where it is heading, counted from its start. */
  target: Point;
  reason: string;
}

/** One of the engine's bots with no maze: its observations may come from anywhere. */
export class RatBot {
  readonly #module: Native;
  #native: NativeBot | undefined;

  /** @internal */
  constructor(module: Native, native: NativeBot) {
    this.#module = module;
    this.#native = native;
  }

  /** Takes the view from the start, and then the outcome of each action. `null` means that it has finished. */
  decide(observation: Omit<Observation, "success" | "smelled"> & Partial<Observation>): Decision | null {
    return unwrap(this.#module.askBot(alive(this.#native, "bot"), observation));
  }

  dispose(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}

export function startGame(puzzle: Puzzle, { rules }: RulesOptions = {}): RatGame {
  return new RatGame(puzzle.module, unwrap(puzzle.module.startGame(puzzle.native, { rules })));
}

export function startBot(engine: Engine, briefing: Briefing, options: BotOptions = {}): RatBot {
  return new RatBot(engine.module, unwrap(engine.module.startBot(briefing, options)));
}

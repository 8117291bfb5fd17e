import type { Board } from "../boards.ts";
import type { Engine } from "../engine.ts";
import type { Puzzle } from "../puzzle.ts";
import { type Ask, boardIn, type JobName, type JobOutput } from "../worker/protocol.ts";
import * as jobs from "./index.ts";
import type { JobContext } from "./job.ts";
import { moduleForJob, moduleForRecipe, moduleForSource, type ModuleName } from "./needs.ts";

/** Runs jobs one at a time, and keeps the last board's puzzle open for the next. */
export class Performer {
  readonly #engineFor: (module: ModuleName) => Promise<Engine>;
  #kept: { board: Board; engine: Engine; puzzle: Puzzle } | undefined;

  /** It is given one engine for everything, or a way to get the engine of each module. */
  constructor(engines: Engine | ((module: ModuleName) => Promise<Engine>)) {
    this.#engineFor = typeof engines === "function" ? engines : async () => engines;
  }

  async perform(
    name: JobName,
    input: unknown,
    progress: JobContext["progress"] = () => {},
  ): Promise<unknown> {
    const board = boardIn(input);
    const engine = await this.#engineFor(
      board && moduleForSource(board) === "whole" ? "whole" : moduleForJob(name, input),
    );
    if (board) await this.#keepOpen(board, engine);
    const opened: Puzzle[] = [];
    const keep = (puzzle: Puzzle): Puzzle => (opened.push(puzzle), puzzle);
    const context: JobContext = {
      engine,
      keep,
      progress,
      open: (wanted) => (wanted === this.#kept?.board ? this.#kept.puzzle : keep(engine.open(wanted))),
      load: async (source, options) =>
        keep(await (await this.#engineFor(moduleForSource(source, options))).load(source, options)),
      generate: async (recipe) => keep((await this.#engineFor(moduleForRecipe(recipe))).generate(recipe)),
    };
    try {
      // oxlint-disable-next-line import/namespace -- the type of `name` vouches for it
      return await jobs[name](context, input as never);
    } finally {
      for (const puzzle of opened) puzzle.dispose();
    }
  }

  async #keepOpen(board: Board, engine: Engine): Promise<void> {
    if (this.#kept?.board === board && this.#kept.engine === engine) return;
    this.dispose();
    this.#kept = { board, engine, puzzle: await engine.load(board) };
  }

  dispose(): void {
    this.#kept?.puzzle.dispose();
    this.#kept = undefined;
  }
}

/** Does jobs in this thread. */
export function askInPlace(engine: Engine): Ask {
  const performer = new Performer(engine);
  return (name, input) => performer.perform(name, input) as Promise<JobOutput<typeof name>>;
}

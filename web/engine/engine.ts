import type { Board } from "./boards.ts";
import { MazelabError } from "./errors.ts";
import type { GenerateOptions } from "./generators.ts";
import { loadNative, type Native, unwrap } from "./native.ts";
import type { OpenOptions } from "./options.ts";
import type { Problem } from "./problems.ts";
import { type Handle, Puzzle } from "./puzzle.ts";
import { rereaders, type Scenario } from "./scenarios.ts";
import { decode, type Decoded, decodeFully } from "./source.ts";

/** A puzzle's text, the bytes of a file, or a board. The engine checks a board, so its `kind` may be any string. */
export type Source = string | Uint8Array | Board | { kind: string };

/**
 * Where the built-in word list comes from. The library and the command fill this in; a worker's bundle does
 * not, and so stays free of the list.
 * @internal
 */
export const wordList: { read?: () => string | undefined; load?: () => Promise<string> } = {};

/** An attempt to open a puzzle, which may find that the word list must be loaded first. */
type Opener = () => Puzzle | "needs words";

function opened(puzzle: ReturnType<Opener>): Puzzle {
  if (puzzle !== "needs words") return puzzle;
  const message = "this ladder needs the built-in word list: open it with `await engine.load(…)`";
  throw new MazelabError({ code: "needs-words", message });
}

function isBoard(source: Source): source is Exclude<Source, string | Uint8Array> {
  return typeof source !== "string" && !ArrayBuffer.isView(source);
}

export class Engine {
  /** @internal */
  readonly module: Native;

  /** @internal */
  constructor(module: Native) {
    this.module = module;
  }

  open<S extends Source>(source: S, options: OpenOptions = {}): Puzzle {
    const open = isBoard(source) ? this.#boardOpener(source, options) : this.#opener(decode(source), options);
    const puzzle = open();
    const words = puzzle === "needs words" ? wordList.read?.() : undefined;
    if (words === undefined) return opened(puzzle);
    this.useWords(words);
    return opened(open());
  }

  /** Opens all that `open` does, and what takes waiting for: images, compressed Tiled layers, the word list. */
  async load<S extends Source>(source: S, options: OpenOptions = {}): Promise<Puzzle> {
    const open = isBoard(source)
      ? this.#boardOpener(source, options)
      : this.#opener(await decodeFully(source), options);
    const puzzle = open();
    if (puzzle !== "needs words" || !wordList.load) return opened(puzzle);
    this.useWords(await wordList.load());
    return opened(open());
  }

  /** Makes a new puzzle that can be solved. */
  generate(options: GenerateOptions): Puzzle {
    return new Puzzle(this.module, unwrap<Handle>(this.module.openGenerated(options)));
  }

  /** The contests' problems that the option `problem` can name. */
  problems(): Problem[] {
    return unwrap(this.module.problems(null));
  }

  /** The queries of a Moving AI .scen file. */
  readScenarios(source: string | Uint8Array): Scenario[] {
    return unwrap(this.module.scenarios(decode(source).utf8));
  }

  /** Sets the word list for ladders that have none of their own: a word a line. */
  useWords(words: string): void {
    unwrap(this.module.useWords({ words }));
  }

  #puzzleIn(reply: { value: Handle | { needs: "words" } }): ReturnType<Opener> {
    const handle = unwrap(reply);
    return "needs" in handle ? "needs words" : new Puzzle(this.module, handle);
  }

  #boardOpener(board: object, options: OpenOptions): Opener {
    const asked = options?.problem ? { ...board, problem: options.problem } : board;
    return () => this.#puzzleIn(this.module.openBoard(asked));
  }

  #opener({ utf8, data }: Decoded, options: OpenOptions): Opener {
    return () => {
      const puzzle = this.#puzzleIn(this.module.openText(utf8, { ...options, data }));
      if (puzzle === "needs words") return puzzle;
      for (const other of puzzle.reading.alternatives) other.options = { ...options, ...other.options };
      if (puzzle.reading.format === "moving-ai")
        rereaders.set(puzzle, (more) => opened(this.#opener({ utf8 }, { ...options, ...more })()));
      return puzzle;
    };
  }

  /** Bytes that open puzzles hold, and bytes that the module has taken from the system. */
  memory(): { used: number; reserved: number } {
    return unwrap(this.module.memory(null));
  }
}

export async function createEngine(): Promise<Engine> {
  return new Engine(await loadNative());
}

import type { Board } from "./boards.ts";
import { MazelabError } from "./errors.ts";
import type { GenerateOptions } from "./generators.ts";
import { loadNative, type Native, unwrap } from "./native.ts";
import type { OpenOptions } from "./options.ts";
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

export function needsWords(error: unknown): boolean {
  return error instanceof MazelabError && error.code === "needs-words";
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
    const open = isBoard(source) ? this.#boardOpener(source) : this.#opener(decode(source), options);
    try {
      return open();
    } catch (error) {
      const words = needsWords(error) ? wordList.read?.() : undefined;
      if (words === undefined) throw error;
      this.useWords(words);
      return open();
    }
  }

  /** Opens all that `open` does, and what takes waiting for: images, compressed Tiled layers, the word list. */
  async load<S extends Source>(source: S, options: OpenOptions = {}): Promise<Puzzle> {
    const open = isBoard(source)
      ? this.#boardOpener(source)
      : this.#opener(await decodeFully(source), options);
    try {
      return open();
    } catch (error) {
      if (!needsWords(error) || !wordList.load) throw error;
      this.useWords(await wordList.load());
      return open();
    }
  }

  /** Makes a new puzzle that can be solved. */
  generate(options: GenerateOptions): Puzzle {
    return this.open(unwrap<Board>(this.module.generate(options)));
  }

  /** The queries of a Moving AI .scen file. */
  readScenarios(source: string | Uint8Array): Scenario[] {
    return unwrap(this.module.scenarios(decode(source).utf8));
  }

  /** Sets the word list for ladders that have none of their own: a word a line. */
  useWords(words: string): void {
    unwrap(this.module.useWords({ words }));
  }

  #boardOpener(board: object): () => Puzzle {
    return () => new Puzzle(this.module, unwrap<Handle>(this.module.openBoard(board)));
  }

  #opener({ utf8, data }: Decoded, options: OpenOptions): () => Puzzle {
    return () => {
      const handle = unwrap<Handle>(this.module.openText(utf8, { ...options, data }));
      for (const other of handle.reading.alternatives) other.options = { ...options, ...other.options };
      const puzzle = new Puzzle(this.module, handle);
      if (handle.reading.format === "moving-ai")
        rereaders.set(puzzle, (more) => this.#opener({ utf8 }, { ...options, ...more })());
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

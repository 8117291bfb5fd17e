import type { Board } from "./boards.ts";
import { loadNative, type Native, unwrap } from "./native.ts";
import type { OpenOptions } from "./options.ts";
import { type Handle, Puzzle } from "./puzzle.ts";
import { decode } from "./source.ts";

/** A puzzle's text, the bytes of a file, or a board. */
export type Source = string | Uint8Array | Board;

export class Engine {
  /** @internal */
  readonly module: Native;

  /** @internal */
  constructor(module: Native) {
    this.module = module;
  }

  open<S extends Source>(source: S, options: OpenOptions = {}): Puzzle {
    if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
      return new Puzzle(this.module, unwrap<Handle>(this.module.openBoard(source)));
    }
    const { utf8, data } = decode(source);
    return new Puzzle(this.module, unwrap<Handle>(this.module.openText(utf8, { ...options, data })));
  }

  /** Bytes that open puzzles hold, and bytes that the module has taken from the system. */
  memory(): { used: number; reserved: number } {
    return unwrap(this.module.memory(null));
  }
}

export async function createEngine(): Promise<Engine> {
  return new Engine(await loadNative());
}

import type { BareResult } from "../engine/result.ts";

/** All that the page, the element and the command line know of one kind of puzzle. */
export interface Kind {
  name: string;
  /** The answer in one sentence. */
  say(result: BareResult): string;
}

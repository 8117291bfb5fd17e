import { generators } from "./generated/declarations.ts";

/** Every generator, and the kind of puzzle that it makes. */
export { generators };

export type GeneratorName = (typeof generators)[number]["name"];

/** The same options give the same puzzle, in every version and on every machine. */
export interface GenerateOptions {
  generator: GeneratorName;
  /** In cells, walls included: from 1 to 4096 each. */
  width: number;
  height: number;
  /** A whole number from 0 to 4,294,967,295; 1 unless given. */
  seed?: number;
  /** From 0, the default, to 1: the share of dead ends that are opened into loops. */
  braid?: number;
}

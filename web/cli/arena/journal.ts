import { ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { MazelabError } from "../../engine/errors.ts";
import type { RatAction } from "../../engine/rat/types.ts";
import { claimFile } from "./claim.ts";

export type Entry =
  /** A maze and its rules, as they were when it was first served. */
  | { maze: string; digest: string }
  /** A key that the arena made up, and must go on accepting. */
  | { key: string }
  /** `time` is in milliseconds since 1970. Journals of the first release have none. */
  | { player: string; maze: string; action: RatAction | "reset"; time?: number };

const firstLine = `${JSON.stringify({ mazelab: "arena journal", version: 1 })}\n`;

/** A file of JSON lines that only grows. What `append` has returned from survives the death of the process. */
export class Journal {
  /** What the file held when it was opened. */
  readonly entries: Entry[];
  readonly path: string;
  readonly #file: number;
  #length: number;

  constructor(path: string) {
    this.path = path;
    try {
      this.#file = openSync(path, "a+", 0o600);
    } catch (error) {
      throw this.fault(`cannot be opened (${(error as NodeJS.ErrnoException).code})`);
    }
    const holder = claimFile(this.#file);
    if (holder) throw this.fault(`is in use by another arena (process ${holder})`);
    const text = readFileSync(this.#file, "utf8");
    if (!text.startsWith(firstLine) && !firstLine.startsWith(text))
      throw this.fault("is some other file, and has been left as it is");
    // A last line without its end was being written when the arena died, and so was never answered.
    const whole = text.slice(0, text.lastIndexOf("\n") + 1);
    this.entries = whole
      .split("\n")
      .slice(1, -1)
      .map((line, index) => this.#read(line, index));
    this.#length = Buffer.byteLength(whole);
    ftruncateSync(this.#file, this.#length);
    if (whole === "") this.#write(firstLine);
  }

  append(entry: Entry): void {
    this.#write(`${JSON.stringify(entry)}\n`);
  }

  /** `index` is that of the entry at fault. */
  fault(what: string, index?: number): MazelabError {
    const place = index === undefined ? "" : `, at line ${index + 2},`;
    return new MazelabError({ code: "bad-journal", message: `the journal ${this.path}${place} ${what}` });
  }

  #read(line: string, index: number): Entry {
    try {
      const entry = JSON.parse(line);
      const holds = (...names: string[]): boolean => names.every((name) => typeof entry[name] === "string");
      if (holds("player", "maze", "action") || holds("maze", "digest") || holds("key")) return entry;
    } catch {
      // Refused below.
    }
    throw this.fault("is damaged", index);
  }

  #write(line: string): void {
    const bytes = Buffer.from(line);
    try {
      for (let written = 0; written < bytes.length;) written += writeSync(this.#file, bytes, written);
    } catch (error) {
      ftruncateSync(this.#file, this.#length);
      throw this.fault(`cannot be written (${(error as NodeJS.ErrnoException).code})`);
    }
    this.#length += bytes.length;
  }
}

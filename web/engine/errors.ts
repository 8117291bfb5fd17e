/** A problem that fits the puzzle, and under which a checked answer would be right. */
export interface OtherProblem {
  id: string;
  title: string;
  part?: 1 | 2;
}

export interface ErrorDetails {
  code: string;
  message: string;
  line?: number;
  column?: number;
  assumed?: string[];
  otherProblem?: OtherProblem;
}

/** Bad input. `line` and `column` count from 1, and are there where the fault has a place in the text. */
export class MazelabError extends Error {
  override readonly name = "MazelabError";
  readonly code: string;
  readonly line?: number;
  readonly column?: number;
  /** What a reader had assumed by the time that it failed. */
  declare readonly assumed?: string[];
  /** From `check`, where the grid has no ends of its own. */
  declare readonly otherProblem?: OtherProblem;

  constructor({ code, message, line, column, assumed, otherProblem }: ErrorDetails) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    if (assumed) this.assumed = assumed;
    if (otherProblem) this.otherProblem = otherProblem;
  }
}

export function refuse(code: string, message: string): never {
  throw new MazelabError({ code, message });
}

/** The error as one line, its place first. */
export function explain(error: unknown): string {
  const place =
    error instanceof MazelabError && error.line ? `line ${error.line}, column ${error.column}: ` : "";
  return place + (error instanceof Error ? error.message : String(error));
}

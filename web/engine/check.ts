import type { Place } from "./boards.ts";
import { MazelabError, type OtherProblem } from "./errors.ts";
import type { RuleOptions } from "./generated/declarations.ts";
import type { Facets } from "./rules.ts";
import { decode } from "./source.ts";

/** A number, a list of places, `null` for no way, or whatever a program printed. */
export type Answer = number | null | Place[] | string | Uint8Array;

export interface CheckOptions extends RuleOptions {
  /** On a hill or a problem of two parts. Without it, an answer that is right for either part is right. */
  part?: 1 | 2;
  /** What a ladder's number counts. Without it: what the board says, or else either. */
  count?: "changes" | "words";
}

/** A path, legal or not, as far as it stays on the puzzle. */
export interface Walk {
  path: Place[];
  /** The path as state numbers. */
  states: Uint32Array;
  /** The first illegal step, which leads to `path[step]`; 0 where the path does not begin at the start. */
  fault?: { step: number; reason: string };
}

/** A common mistake. */
export interface Misreading {
  id: string;
  title: string;
  remedy: string;
  part?: 1 | 2;
  /** The right number, for that part. */
  expected: number | null;
  /** A small puzzle on which the true rules give `expected` and the mistake `mistaken`; `null` is no way. */
  test: { text: string; expected: number | null; mistaken: number | null } | null;
}

/** A mistake that gives exactly the number that was checked, with the path that it finds. */
export interface Cause extends Misreading, Walk {
  /** A step of a best path that the mistake forbids, as two states. */
  refused?: Uint32Array;
  /** The illegal or the refused step, in words. */
  evidence?: string;
}

export interface Check extends Partial<Walk> {
  correct: boolean;
  /** The right number or point, or `null` where there is no way. No text of the result states it. */
  expected: number | string | null;
  /** The rules that it was judged by, in words. */
  rules?: string;
  /** A problem that fits the puzzle, and under which this wrong answer would be right. */
  otherProblem?: OtherProblem;
  /** The width of the grid that its states are on, where a part has a larger one than the puzzle. */
  width?: number;
  /** The headline, the detail, the reading, the causes and the next step, as one text. */
  explanation: string;
  verdict: "right" | "too-high" | "too-low" | "missed-way" | "illegal" | "unfinished" | "longer";
  headline: string;
  detail: string;
  /** The number as it was read, or the cost of a legal path. */
  given?: number | null;
  /** The part that `expected` is about. */
  part?: 1 | 2;
  /** How a path, or a number among others, was read, in words. */
  reading?: string;
  /** The first step of a longer path that lies on no shortest one. */
  astray?: number;
  /** The mistakes that give this wrong number, and hardly by chance. */
  causes: Cause[];
  /** The other mistakes that give it. So might many a mistake that is not listed. */
  possibleCauses: Cause[];
  /** With a wrong answer: how to learn more, in words. */
  nextStep?: string;
  /** With a right number: the mistakes that this puzzle would not have exposed. */
  blindSpots?: Misreading[];
}

/** A walk so far. `path` is its legal part, and `fault` the step after that. */
export interface Progress extends Walk {
  cost: number;
  finished: boolean;
  /** The name of each move, such as "north". */
  moves: string[];
  /** What the state holds besides its place, such as "keys ab"; empty where it is only a place. */
  holding: string;
  /** The same in numbers, for each place of the path. */
  facets?: Facets;
  /** Once it is finished: the least cost, and the first step that lies on no shortest path, if any does. */
  best?: number;
  astray?: number;
  /** If asked for: the next place on a best way on, or `null` where there is no way from here. */
  hint?: Place | null;
}

/** @internal */
export function checkRequest(answer: Answer, options: CheckOptions): CheckOptions & { answer: string } {
  if (!["number", "bigint", "string", "object"].includes(typeof answer)) {
    const message = `the answer must be a number, a text, a list of places or null, not ${typeof answer}`;
    throw new MazelabError({ code: "bad-answer", message });
  }
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message = "the options must be an object, such as { part: 1 }";
    throw new MazelabError({ code: "bad-option", message });
  }
  return { ...options, answer: answerText(answer) };
}

/** Sets, typed arrays and big integers inside an answer would be lost in JSON. */
function plain(_name: string, value: unknown): unknown {
  if (typeof value === "bigint") return Number(value);
  return typeof value === "object" && value !== null && isIterable(value) ? [...value] : value;
}

const isIterable = (value: object): value is Iterable<unknown> => Symbol.iterator in value;

function written(answer: object | null): string {
  try {
    return JSON.stringify(answer, plain);
  } catch {
    throw new MazelabError({
      code: "bad-answer",
      message: "the answer refers to itself: give its places as a list",
    });
  }
}

function answerText(answer: Answer): string {
  if (answer instanceof Uint8Array) return answerText(new TextDecoder().decode(decode(answer).utf8));
  // oxlint-disable-next-line no-control-regex -- a terminal's colour codes hold digits that are no coordinates
  return typeof answer === "object" ? written(answer) : String(answer).replace(/\x1b\[[\d;]*m/g, "");
}

import type { BareResult } from "../../engine/result.ts";
import type { Figure, Kind } from "../../ui/kind.ts";

/** What a problem's site wants typed in, and so with no commas between its digits. */
export function answerFigure({ answer }: BareResult): Figure | undefined {
  return answer === undefined ? undefined : { label: "Answer", value: String(answer ?? "None") };
}

/** A result in words, with a problem's answer first. */
export function sayResult(kind: Kind, result: BareResult): string {
  const { answer } = result;
  return `${answer == null ? "" : `The answer is ${answer}. `}${kind.say(result)}`;
}

import type { JSX } from "preact";
import type { Check } from "../../engine/check.ts";
import type { MazelabError } from "../../engine/errors.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { turnToProblem } from "./turning.ts";

type Other = NonNullable<Check["otherProblem"]>;

export const nameOfOther = ({ title, part }: Other): string => (part ? `${title}, part ${part}` : title);

/** A grid without ends has no verdict of its own, but its refusal names a problem for which the answer is right. */
export function useProblemNamedIn(error: MazelabError | undefined): Other | undefined {
  const lacksEnd = error?.code === "no-start" || error?.code === "no-goal";
  const problems = useQuery("problems", () => (lacksEnd ? null : undefined), { inputs: [lacksEnd] });
  return problems.answer.value?.output
    .flatMap(({ id, title }) => ([1, 2, undefined] as const).map((part) => ({ id, title, part })))
    .find((other) => error?.message.includes(nameOfOther(other)));
}

export function SwitchProblem({ other }: { other: Other }): JSX.Element {
  const lab = useLab();
  return (
    <button class="button primary" onClick={() => turnToProblem(lab, other.id, other.part)}>
      Switch to {nameOfOther(other)}
    </button>
  );
}

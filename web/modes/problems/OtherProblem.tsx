import type { JSX } from "preact";
import type { OtherProblem } from "../../engine/errors.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { turnToProblem } from "./turning.ts";

export const nameOfOther = ({ title, part }: OtherProblem): string =>
  part ? `${title}, part ${part}` : title;

export function SwitchProblem({ other }: { other: OtherProblem }): JSX.Element {
  const lab = useLab();
  return (
    <button class="button primary" onClick={() => turnToProblem(lab, other.id, other.part)}>
      Switch to {nameOfOther(other)}
    </button>
  );
}

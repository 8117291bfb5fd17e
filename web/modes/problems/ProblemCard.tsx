import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Segments } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { problemOf } from "./problem.ts";
import { turnToPart, turnToProblem } from "./turning.ts";

/** The problem whose input the board is: its name, its parts and what it asks. */
export function ProblemCard(): JSX.Element | null {
  const lab = useLab();
  const [problem, part] = [problemOf(lab), lab.options.value.part ?? 1];
  const hasParts = problem !== undefined && problem.parts.length > 1;
  // A link, an attribute or undo may bring one part's board together with the other part.
  useEffect(() => void (hasParts && turnToPart(lab, part)), [hasParts, part, lab.board.value]);
  if (!problem) return null;
  return (
    <section class="problem" aria-label="Problem">
      <details class="fold">
        <summary>{problem.title}</summary>
        <p>{problem.statement}</p>
        {!lab.locked.value && (
          <button class="button" onClick={() => turnToProblem(lab, undefined)}>
            Use as a plain puzzle
          </button>
        )}
      </details>
      {hasParts && !lab.kind.value!.checkChoice && (
        <Segments
          label="Part"
          value={`${part}`}
          choices={[
            ["1", "Part 1"],
            ["2", "Part 2"],
          ]}
          onChange={(chosen) => turnToPart(lab, chosen === "2" ? 2 : 1)}
        />
      )}
      {problem.parts[part - 1] && <p class="muted">{sentenceCase(problem.parts[part - 1].asks)}.</p>}
    </section>
  );
}

import { useSignal } from "@preact/signals";
import { FlaskConical } from "lucide-preact";
import type { JSX } from "preact";
import type { Check, Misreading } from "../../engine/check.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { inPageWords } from "../../ui/page-words.ts";
import { sayFigure } from "../../ui/wording.ts";
import { Copyable } from "../../ui/controls/Copyable.tsx";
import { checkingOf, mistakesIn } from "./checking.ts";

function TestPuzzle({ misreading: { test, part } }: { misreading: Misreading }): JSX.Element | null {
  const isOpen = useSignal(false);
  if (!test) return null;
  return (
    <>
      <button class="button" aria-expanded={isOpen.value} onClick={() => (isOpen.value = !isOpen.value)}>
        <FlaskConical size={16} aria-hidden /> Test puzzle
      </button>
      {isOpen.value && (
        <div class="test-puzzle">
          <p>
            Run your program on this. The right answer{part && ` to part ${part}`} is{" "}
            <b>{sayFigure(test.expected)}</b>; this mistake gives <b>{sayFigure(test.mistaken)}</b>.
          </p>
          <Copyable
            name="puzzle"
            text={test.text.trimEnd()}
            rows={Math.max(3, test.text.trimEnd().split("\n").length)}
          />
        </div>
      )}
    </>
  );
}

export function Causes({ check }: { check: Check }): JSX.Element | null {
  const { shownCause } = checkingOf(useLab());
  const causes = mistakesIn(check);
  if (causes.length === 0) return null;
  return (
    <ul class="mistakes" aria-label="Mistakes that give this number">
      {causes.map((cause, index) => (
        <li key={cause.id} class={index === shownCause.value ? "shown" : undefined}>
          <label>
            {causes.length > 1 && (
              <input
                type="radio"
                name="cause"
                checked={index === shownCause.value}
                onChange={() => (shownCause.value = index)}
              />
            )}
            <b>
              {index >= check.causes.length && "May be: "}
              {cause.title}
            </b>
            {cause.part && <small>part {cause.part}</small>}
          </label>
          {index === shownCause.value && (
            <>
              <p>{inPageWords(cause.remedy)}</p>
              {cause.evidence && <p class="muted">{cause.evidence}</p>}
              <TestPuzzle misreading={cause} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function BlindSpots({ misreadings }: { misreadings: Misreading[] }): JSX.Element {
  return (
    <details class="section fold">
      <summary>Right here, but wrong on another input?</summary>
      <p class="muted">
        This puzzle gives the right number even with these mistakes. Each has a test that exposes it.
      </p>
      <ul class="mistakes" aria-label="Mistakes that this puzzle hides">
        {misreadings.map((misreading) => (
          <li key={misreading.id}>
            <b>{misreading.title}</b>
            <p>{inPageWords(misreading.remedy)}</p>
            <TestPuzzle misreading={misreading} />
          </li>
        ))}
      </ul>
    </details>
  );
}

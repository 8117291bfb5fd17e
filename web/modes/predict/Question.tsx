import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MarkedStep } from "../../engine/teaching.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { namingIn } from "../aids/naming.ts";
import { quizOf } from "./quiz.ts";

const mostCandidates = 16;

function Candidates({ step }: { step: MarkedStep }): JSX.Element {
  const lab = useLab();
  const nameOf = namingIn(lab);
  const Step = lab.kind.value?.Step;
  const byName = new Map(step.queue.head.slice(0, mostCandidates).map((visit) => [visit.name, visit]));
  // Not in the queue's order, which is the answer.
  const candidates = [...byName.values()].sort((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  return (
    <div class="row" role="group" aria-label="Which is expanded next?">
      {candidates.map((visit) => (
        <button
          key={visit.name}
          class="button"
          onClick={() => quizOf(lab).reply(visit.name)}
          onPointerEnter={() => (lab.pointed.value = visit.place)}
          onFocus={() => (lab.pointed.value = visit.place)}
        >
          {Step ? <Step name={visit.name} /> : nameOf({ ...visit, detail: "" })}
        </button>
      ))}
    </div>
  );
}

function CostForm(): JSX.Element {
  const quiz = quizOf(useLab());
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    quiz.reply(field.current!.value);
  };
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        <input ref={field} aria-label="Its g" type="number" step="any" min={0} required />
      </label>
      <button class="button primary">Answer</button>
    </form>
  );
}

/** The controls for the reply that is due. The focus follows from one to the next. */
export function Question({ step, isLast }: { step: MarkedStep; isLast: boolean }): JSX.Element {
  const quiz = quizOf(useLab());
  const box = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);
  useLayoutEffect(() => {
    if (wasUsed.current)
      box.current!.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
    wasUsed.current = false;
  }, [step]);
  return (
    <div ref={box} class="question" onClick={() => (wasUsed.current = true)}>
      {!step.choice ? (
        <Candidates step={step} />
      ) : !step.cost ? (
        <CostForm />
      ) : (
        <button class="button primary" onClick={() => (isLast ? quiz.restart() : quiz.goOn())}>
          {isLast ? "Start again" : "Next question"}
        </button>
      )}
    </div>
  );
}

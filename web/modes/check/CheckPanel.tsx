import { CircleCheck, CircleX, Eye, EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import type { Check } from "../../engine/check.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import { inPageWords } from "../../ui/page-words.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { sayFigure } from "../../ui/wording.ts";
import { nameOfOther, SwitchProblem } from "../problems/OtherProblem.tsx";
import { Posed } from "../problems/Posed.tsx";
import { AnswerForm } from "./AnswerForm.tsx";
import { checkingOf, sayRefusal } from "./checking.ts";
import { BlindSpots, Causes } from "./Mistakes.tsx";

function Verdict({
  check: { correct, headline, detail, rules, reading, nextStep },
}: {
  check: Check;
}): JSX.Element {
  const Icon = correct ? CircleCheck : CircleX;
  return (
    <Answer
      figures={[]}
      sentence={
        <>
          <strong class={correct ? "headline good" : "headline bad"}>
            <Icon size={24} aria-hidden /> {headline}.
          </strong>{" "}
          {detail}
        </>
      }
    >
      {reading && <p class="muted">Read as {reading}.</p>}
      {rules && <p class="muted">{inPageWords(rules)}</p>}
      {nextStep && <p class="muted">{nextStep}</p>}
    </Answer>
  );
}

function NoVerdict(): JSX.Element {
  const lab = useLab();
  const { query } = checkingOf(lab);
  const [error, state] = [query.error.value, query.state.value];
  const other = error?.otherProblem;
  if (state !== "idle")
    return <Answer figures={[]} sentence={state === "working" ? "Checking…" : "Cancelled."} />;
  if (!error) {
    return (
      <Answer
        figures={[]}
        sentence="Give your program's answer. If it is wrong, Mazelab looks for the mistake that leads to it."
      >
        {!lab.setup.guest && (
          <p class="muted">
            To check against your own input, <span class="for-mouse">paste or drop it on the board</span>
            <span class="for-finger">choose Text or Open in the menu</span>. The right answer stays hidden.
          </p>
        )}
      </Answer>
    );
  }
  if (other) {
    return (
      <Answer figures={[]} sentence={`That is the right answer to ${nameOfOther(other)}.`}>
        <SwitchProblem other={other} />
      </Answer>
    );
  }
  return (
    <div class="verdict wrong">
      <Answer figures={[]} sentence={sayRefusal(error)} />
    </div>
  );
}

/** Some texts read both as an answer and as a puzzle. */
function OpenAsPuzzle(): JSX.Element | null {
  const lab = useLab();
  const { answer, result } = checkingOf(lab);
  const mayBePuzzle = (): boolean => /\S\s*\n\s*\S|[=[]/.test(answer.value) && !result.value?.correct;
  const read = useQuery("read", () =>
    !lab.setup.guest && mayBePuzzle() ? { source: answer.value } : undefined,
  );
  if (read.answer.value?.input.source !== answer.value) return null;
  return (
    <button class="button quiet reveal" onClick={() => void lab.open(answer.value)}>
      It is my puzzle: open it
    </button>
  );
}

function Reveal({ check }: { check: Check }): JSX.Element {
  const { cause, revealed } = checkingOf(useLab());
  const Icon = revealed.value ? EyeOff : Eye;
  const { part = check.part, expected } = cause.value ?? check;
  return (
    <div class="section reveal-section">
      <button class="button quiet reveal" onClick={() => (revealed.value = !revealed.value)}>
        <Icon size={16} aria-hidden /> {revealed.value ? "Hide" : "Show"} the right answer
      </button>
      <p aria-live="polite">
        {revealed.value && `The right answer${part ? ` to part ${part}` : ""} is ${sayFigure(expected)}.`}
      </p>
    </div>
  );
}

export function CheckPanel(): JSX.Element {
  const lab = useLab();
  const check = checkingOf(lab).result.value;
  const { Rules, checkChoice } = lab.kind.value!;
  return (
    <>
      <AnswerForm />
      <OpenAsPuzzle />
      {check ? <Verdict check={check} /> : <NoVerdict />}
      {check?.otherProblem && <SwitchProblem other={check.otherProblem} />}
      {check && <Causes check={check} />}
      {!!check?.blindSpots?.length && <BlindSpots misreadings={check.blindSpots} />}
      {check && !check.correct && <Reveal check={check} />}
      <Posed />
      {Rules && !checkChoice && (
        <div class="section">
          <Rules />
        </div>
      )}
    </>
  );
}

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnnotations } from "../../ui/board/Annotations.tsx";
import { Answer } from "../../ui/controls/Answer.tsx";
import { addStyles } from "../../ui/late-styles.ts";
import { Working } from "../../ui/controls/Working.tsx";
import { algorithmLabels, sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import aidStyles from "../aids/aids.lazy.css?inline";
import { methodOf } from "../aids/code/method.ts";
import { namingIn } from "../aids/naming.ts";
import { QueueView } from "../aids/QueueView.tsx";
import { useCount } from "../aids/use-count.ts";
import { SearchFigure } from "../search/SearchBoard.tsx";
import { ExerciseForm } from "./ExerciseForm.tsx";
import { explainChoice, explainCost } from "./explain.ts";
import styles from "./predict.lazy.css?inline";
import { Question } from "./Question.tsx";
import { quizOf } from "./quiz.ts";

addStyles(aidStyles, styles);

/** Holds the timeline just before the step in question, whatever key would move it on. */
function useHeldTimeline(): void {
  const lab = useLab();
  useLayoutEffect(() => {
    const { after, marked } = quizOf(lab);
    return effect(() => {
      const step = after.value + Math.max(0, marked.value.length - 1);
      if (lab.mode.value?.name !== "predict") return;
      if (lab.timeline.playing.value) lab.timeline.pause();
      if (lab.timeline.position.value !== step) lab.timeline.position.value = step;
    });
  }, [lab]);
}

export function Stage(): JSX.Element {
  const lab = useLab();
  const quiz = quizOf(lab);
  const pressedAt = useRef([0, 0]);
  useHeldTimeline();
  useCount(lab.viewsNamingCells);
  const [step, traced] = [quiz.marked.value.at(-1), lab.search.traced.value];
  const [next, chosen] = [step?.queue.head[0], step?.choice?.chosen];
  useAnnotations([
    ...(chosen && !step?.choice?.isRight ? [{ place: chosen.place, color: "wrong" as const }] : []),
    ...(next && step?.choice ? [{ place: next.place, text: "next" }] : []),
  ]);
  const choosePointed = async ({ target }: Event): Promise<void> => {
    const place = lab.pointed.peek();
    const isOnPlace =
      target instanceof Element && target.closest("[role=application], button:not(.icon-button)");
    if (place === undefined || !isOnPlace || !step || step.choice) return;
    const [name] = await lab.client.run("names", { board: lab.board.peek()!, states: [place] });
    if (quiz.marked.peek().at(-1) === step) quiz.reply(name);
  };
  const isTap = ({ clientX, clientY }: MouseEvent): boolean =>
    Math.hypot(clientX - pressedAt.current[0], clientY - pressedAt.current[1]) < 10;
  return (
    <div
      class="aided predicting"
      onPointerDown={({ clientX, clientY }) => (pressedAt.current = [clientX, clientY])}
      onClick={(event) => isTap(event) && choosePointed(event)}
      onKeyDown={(event) => event.key === "Enter" && choosePointed(event)}
    >
      <div class="aided-figure">
        {/* As in a race, a kind's own figure then shows the search alone, without its solution. */}
        <SearchFigure search={lab.search} racing={lab.kind.value?.Figure !== undefined} />
        <Working queries={lab.search.queries} />
        <div class="queue-room">
          {traced && step?.cost ? (
            <QueueView queue={step.queue} method={methodOf(traced)} lit={chosen?.state} />
          ) : (
            <p class="muted queue-hidden">The queue shows once you have answered.</p>
          )}
        </div>
      </div>
    </div>
  );
}

export function Panel(): JSX.Element {
  const lab = useLab();
  const quiz = quizOf(lab);
  const [marked, traced, { right, replied }] = [quiz.marked.value, lab.search.traced.value, quiz.score.value];
  const [step, error] = [marked.at(-1), lab.search.error.value ?? quiz.query.error.value];
  if (!step || !traced) {
    const isEmpty = traced && quiz.count.value === 0;
    const sentence = error
      ? sayFailure(error)
      : isEmpty
        ? "This search expands nothing, so there is nothing to predict."
        : "Searching…";
    return (
      <>
        <Answer figures={[]} sentence={sentence} />
        <ExerciseForm />
      </>
    );
  }
  const [method, nameOf] = [methodOf(traced), namingIn(lab)];
  const [choice, cost] = quiz.query.answer.value!.input.replies.slice(2 * marked.length - 2);
  const isLast = marked.length === quiz.count.value;
  const mark = step.cost ?? step.choice;
  const prompt = !step.choice
    ? `${algorithmLabels[traced.result.algorithm]}, step ${quiz.after.value + marked.length}. Which is expanded next?`
    : !step.cost
      ? "What is its g?"
      : isLast && `You got ${right} of ${replied}.`;
  const sentence = (
    <>
      {mark && (
        <span class={mark.isRight ? "good" : "bad"}>
          {step.cost ? explainCost(step, cost, nameOf) : explainChoice(step, choice, method, nameOf)}{" "}
        </span>
      )}
      <b>{prompt}</b>
    </>
  );
  const figures = [
    { label: "Question", value: `${marked.length} of ${quiz.count.value}` },
    { label: "Right", value: `${right} of ${replied}` },
  ];
  return (
    <>
      <Answer figures={figures} leading={0} sentence={sentence}>
        <Question step={step} isLast={isLast} />
      </Answer>
      <ExerciseForm />
    </>
  );
}

import type { JSX } from "preact";
import type { Queue } from "../../engine/teaching.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { formatCost, formatNumber } from "../../ui/wording.ts";
import { type Method, rankLetter, usesStack } from "./code/method.ts";
import { namingIn } from "./naming.ts";

interface Props {
  queue: Queue;
  method: Method;
  /** The state to pick out. */
  lit?: number;
}

const mostShown = 12;

/** A queue as a row that is left at its front, and a stack as a pile that is open at its top. */
export function QueueView({ queue: { head, length }, method, lit }: Props): JSX.Element {
  const lab = useLab();
  const [nameOf, letter, shown] = [namingIn(lab), rankLetter(method), head.slice(0, mostShown)];
  const [shape, title, rule] = usesStack(method)
    ? ["pile", "Stack", "in and out at the top"]
    : method.family === "bfs"
      ? ["row", "Queue", "out at the left, in at the right"]
      : ["row", "Priority queue", `least ${letter} at the left`];
  return (
    <section class="queue" aria-label={title}>
      <p>
        <b>{title}</b>{" "}
        <span class="muted">{length > 0 ? `of ${formatNumber(length)}: ${rule}` : "empty"}</span>
      </p>
      <ol class={`queue-${shape}`} tabIndex={0} aria-label={`${title}, the next to leave first`}>
        {shown.map((visit) => (
          <li
            key={visit.state}
            class={visit.state === lit ? "lit" : visit.isBackward ? "backward" : undefined}
            onPointerEnter={() => (lab.pointed.value = visit.place)}
            onPointerLeave={() => (lab.pointed.value = undefined)}
          >
            <b>{nameOf(visit)}</b>{" "}
            <small>
              {letter} ={" "}
              {letter === "f" &&
                method.estimateWeight === 1 &&
                `${formatCost(visit.g)}+${formatCost(visit.h)} = `}
              {formatCost(visit.f)}
            </small>
          </li>
        ))}
        {length > shown.length && <li class="more">{formatNumber(length - shown.length)} more</li>}
      </ol>
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useAnnotations } from "../../ui/board/Annotations.tsx";
import { addStyles } from "../../ui/late-styles.ts";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import styles from "./aids.lazy.css?inline";
import { BreakpointForm } from "./BreakpointForm.tsx";
import { CodeView } from "./CodeView.tsx";
import { QueueView } from "./QueueView.tsx";
import { stepperOf } from "./stepper.ts";
import { useCount } from "./use-count.ts";

addStyles(styles);

interface Props {
  /** Which of `code` and `queue` to show. */
  shown: string[];
  /** The search's figure. */
  children: ComponentChildren;
}

/** A search with its code beside it and its queue under it. */
export function Aids({ shown, children }: Props): JSX.Element {
  const lab = useLab();
  const stepper = stepperOf(lab);
  useCount(stepper.viewers);
  useCount(lab.viewsNamingCells);
  const [method, queue, beat] = [stepper.method.value, stepper.queue.value, stepper.beat.value];
  const [here, look] = [stepper.replay.value?.before.head[0], beat?.look];
  useAnnotations(here && look ? [{ place: look.place }, { place: here.place, to: look.place }] : []);
  return (
    <div class="aided">
      <div class="aided-figure">
        {children}
        {method && shown.includes("queue") && (
          <div class="queue-room">
            {queue && <QueueView queue={queue} method={method} lit={look?.state} />}
            {stepper.error.value && <p class="bad">{sayFailure(stepper.error.value)}</p>}
          </div>
        )}
      </div>
      {method && shown.includes("code") && (
        <div class="aided-code">
          <CodeView method={method} />
          <BreakpointForm />
        </div>
      )}
    </div>
  );
}

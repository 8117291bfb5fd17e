import type { ComponentChildren, JSX } from "preact";
import type { Figure } from "../kind.ts";
import { useLab } from "../state/hooks.ts";

interface Props {
  /** The first `leading` are in the largest type. */
  figures: Figure[];
  leading?: number;
  /** The answer in words: the lab's one status. */
  sentence: ComponentChildren;
  /** The figures say all that the sentence does, so only a screen reader gets it. */
  isEcho?: boolean;
  children?: ComponentChildren;
}

export function Answer({ figures, leading = 1, sentence, isEcho, children }: Props): JSX.Element {
  const lab = useLab();
  return (
    <div class="answer">
      {figures.length > 0 && (
        <dl class="figures">
          {figures.map(({ label, value }, index) => (
            <div key={label} class={index < leading ? "leading" : undefined}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <p role="status" class={isEcho ? "echo" : undefined} aria-busy={lab.timeline.playing.value}>
        {sentence}
      </p>
      {children}
    </div>
  );
}

import { effect, signal, untracked } from "@preact/signals";
import type { Lab } from "../ui/state/lab.ts";

const members = signal<{ name: string; lab: Lab }[]>([]);

/** Keeps a lab at one step with all others of this name, on a timeline as long as their longest search. */
export function shareTimeline(name: string, lab: Lab): () => void {
  const labs = (): Lab[] => members.value.flatMap((member) => (member.name === name ? member.lab : []));
  const { position, length, playing } = lab.timeline;
  const stepsOf = ({ search }: Lab): number => search.traced.value?.trace.order.length ?? 0;
  const [earlier] = untracked(labs);
  if (earlier) position.value = earlier.timeline.position.peek();
  members.value = [...members.peek(), { name, lab }];
  const stops = [
    effect(() => {
      const longest = Math.max(...labs().map(stepsOf));
      if (lab.mode.value?.traces && length.value !== longest) length.value = longest;
    }),
    effect(() => {
      const [step, isPlaying] = [position.value, playing.value];
      for (const { timeline } of untracked(labs).filter((other) => other !== lab)) {
        if (isPlaying || timeline.position.peek() !== step) timeline.pause();
        timeline.position.value = step;
      }
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    members.value = members.peek().filter((member) => member.lab !== lab);
    if (lab.mode.peek()?.traces) length.value = untracked(() => stepsOf(lab));
  };
}

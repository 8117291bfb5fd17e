import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { placeFrom } from "../../engine/option-text.ts";
import { type BreakEvent, breakEvents } from "../../engine/teaching.ts";
import { isGrid } from "../../engine/boards.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import { stepperOf } from "./stepper.ts";

export function BreakpointForm(): JSX.Element {
  const lab = useLab();
  const stepper = stepperOf(lab);
  const [name, outcome] = [useSignal(""), useSignal("")];
  const event = useSignal<BreakEvent>("expanded");
  const hasCells = isGrid(lab.board.value!);

  async function run(): Promise<string> {
    const [typed, wanted, now] = [name.value.trim(), event.value, stepper.step.peek()];
    const isAfresh = now === stepper.steps.peek();
    const { place, step } = await lab.client.run("breakpoint", {
      ...lab.search.question.peek()!,
      place: hasCells ? placeFrom(typed.replace(/^[([]|[)\]]$/g, "")) : typed,
      event: wanted,
      step: isAfresh ? 0 : now + 1,
    });
    if (step == null) return `${typed} is ${isAfresh ? `never ${wanted}` : `not ${wanted} after this step`}.`;
    const role = wanted === "improved" ? "improve" : "queue";
    stepper.goTo(step, (beats) =>
      wanted === "expanded" ? 0 : beats.findIndex((beat) => beat.role === role && beat.look?.place === place),
    );
    return `${typed} is ${wanted} in step ${formatNumber(step)}.`;
  }
  const submit = async (submission: Event): Promise<void> => {
    submission.preventDefault();
    outcome.value = await run().catch(sayFailure);
  };
  return (
    <details class="fold breakpoint">
      <summary>Run until…</summary>
      <form class="row" onSubmit={submit}>
        <label class="field">
          <span>Place</span>
          <input
            required
            placeholder={hasCells ? "x, y" : "its name"}
            value={name.value}
            onInput={({ currentTarget }) => (name.value = currentTarget.value)}
          />
        </label>
        <Select
          label="Is"
          value={event.value}
          choices={breakEvents.map((choice) => [choice, choice])}
          onChange={(chosen) => (event.value = chosen)}
        />
        <button class="button">Run</button>
      </form>
      <p class="muted" aria-live="polite">
        {outcome.value}
      </p>
    </details>
  );
}

import { ArrowLeftRight } from "lucide-preact";
import type { JSX, TargetedEvent, TargetedFocusEvent } from "preact";
import type { NamedBoard } from "../../engine/boards.ts";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/IconButton.tsx";
import { verbatim } from "../controls/WordEntry.tsx";
import { useLab } from "../state/hooks.ts";
import { askedEnds, useCheckedEdit } from "./named-ends.ts";

interface Props {
  kind: NamedBoard["kind"];
  labels: [start: string, target: string];
  action: string;
  digits?: boolean;
}

/** Both ends in one form, since a change of length must be made to both at once. */
export function EndsForm({ kind, labels, action, digits }: Props): JSX.Element {
  const lab = useLab();
  const { start, target } = askedEnds(lab);
  const { problem, edit } = useCheckedEdit(kind);
  const form = useRef<HTMLFormElement>(null);
  const inputs = (): HTMLInputElement[] => [...form.current!.querySelectorAll("input")];
  useLayoutEffect(
    () => inputs().forEach((input, end) => (input.value = [start, target][end])),
    [start, target],
  );

  const typed = (): string[] => inputs().map(({ value }) => value.trim());
  const apply = ([first, last]: string[]): void =>
    void edit((board) => ({ ...board, start: first, target: last }));
  const submit = (event: TargetedEvent): void => (event.preventDefault(), apply(typed()));
  const field = (label: string): JSX.Element => (
    <label class="field">
      {label}
      <input
        {...verbatim}
        inputMode={digits ? "numeric" : "text"}
        aria-invalid={!!problem}
        onFocus={({ currentTarget }: TargetedFocusEvent<HTMLInputElement>) => currentTarget.select()}
      />
    </label>
  );
  return (
    <form ref={form} class="row entry" onSubmit={submit}>
      {field(labels[0])}
      <IconButton label="Swap the ends" icon={ArrowLeftRight} onClick={() => apply(typed().toReversed())} />
      {field(labels[1])}
      <button class="button">{action}</button>
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { Segments } from "../../ui/controls/Choices.tsx";
import { verbatim } from "../../ui/controls/WordEntry.tsx";
import { isTyping } from "../../ui/shortcuts.ts";
import { useInput, useLab } from "../../ui/state/hooks.ts";
import { checkingOf } from "./checking.ts";

/** What the number stands for, where a kind has a choice. */
export function AnswerChoice(): JSX.Element | null {
  const lab = useLab();
  const { checkChoice } = lab.kind.value!;
  if (!checkChoice) return null;
  return (
    <Segments
      label={checkChoice.label}
      value={checkingOf(lab).choice.value || checkChoice.choices[0].name}
      choices={checkChoice.choices.map(({ name }) => [name, name])}
      onChange={(name) => lab.setExtra("answerIs", name)}
    />
  );
}

export function AnswerForm(): JSX.Element {
  const lab = useLab();
  const { answer, handIn, query } = checkingOf(lab);
  const draft = useSignal("");
  useSignalEffect(() => void (draft.value = answer.value));
  // The element opens no pasted puzzle, so there any text is the answer.
  useInput("paste", (event) => {
    if (!lab.setup.guest || isTyping(event)) return;
    event.preventDefault();
    handIn(event.clipboardData?.getData("text/plain").trim() ?? "");
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    handIn(draft.value);
  };
  const lines = draft.value.split("\n", 6).length;
  return (
    <form class="answer-form" onSubmit={submit}>
      <label class="field">
        Your answer: a number or a path
        <textarea
          {...verbatim}
          rows={lines}
          wrap="off"
          enterkeyhint="go"
          value={draft.value}
          aria-invalid={query.error.value?.code === "bad-answer"}
          onInput={({ currentTarget, inputType }) => {
            draft.value = currentTarget.value;
            if (inputType === "insertFromPaste" || draft.value === "") handIn(draft.value);
          }}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && submit(event)}
        />
      </label>
      <button class="button primary">Check it</button>
      <AnswerChoice />
    </form>
  );
}

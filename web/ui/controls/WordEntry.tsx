import type { JSX, TargetedEvent } from "preact";

/** Keeps a phone from mending a word or a code as it is typed. */
export const verbatim = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: false,
} as const;

interface Props {
  label: string;
  /** The button's text. */
  action: string;
  placeholder?: string;
  digits?: boolean;
  /** Why the last entry was refused. */
  problem?: string;
  /** Whether the entry was taken. If not, it stays in the field to be mended. */
  onEnter(word: string): boolean | Promise<boolean>;
}

/** A field for one word or code after another. */
export function WordEntry({ label, action, placeholder, digits, problem, onEnter }: Props): JSX.Element {
  const submit = async (event: TargetedEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const input = event.currentTarget.querySelector("input")!;
    const typed = input.value;
    if (typed.trim() === "") return;
    const taken = await onEnter(typed.trim());
    if (input.value !== typed) return;
    if (taken) input.value = "";
    else input.select();
  };
  return (
    <form class="row entry" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          {...verbatim}
          inputMode={digits ? "numeric" : "text"}
          placeholder={placeholder}
          aria-invalid={!!problem}
        />
      </label>
      <button class="button">{action}</button>
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

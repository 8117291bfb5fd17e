import type { JSX } from "preact";

export interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  /** Each value with its label, in order. */
  choices: (readonly [Value, string])[];
  onChange(value: Value): void;
}

/** A few choices, side by side. */
export function Segments<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </div>
  );
}

export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

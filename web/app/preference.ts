import { type Signal, signal } from "@preact/signals";

/** One of a few choices, the first unless another is remembered. With storage blocked, it lasts for the visit. */
export function preference<Choice extends string>(key: string, choices: Choice[]): Signal<Choice> {
  const chosen = signal(choices[0]);
  try {
    chosen.value = choices.find((choice) => choice === localStorage.getItem(key)) ?? choices[0];
  } catch {
    return chosen;
  }
  chosen.subscribe((choice) => {
    try {
      localStorage.setItem(key, choice);
    } catch {
      // The storage is full.
    }
  });
  return chosen;
}

import { batch, computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { fieldsOf } from "../../kinds/rat/state.ts";
import { lab } from "../page.ts";

const storageKey = "mazelab-bot";

function readSaved(): string | undefined {
  try {
    return localStorage.getItem(storageKey) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The user's own bot. There is none until the editor has been opened. */
export const savedCode = signal(readSaved());
export const isStorageRefused = signal(false);
addEventListener("storage", ({ key }) => key === storageKey && (savedCode.value = readSaved()));

/** The extra named `bot`, which links carry. */
const carriedCode = computed(() => {
  const { code } = fieldsOf(lab.extras.value.bot);
  // The editor would change the line ends, and the code would no longer be known for the same.
  return typeof code === "string" ? code.replaceAll(/\r\n?/g, "\n") : undefined;
});

/** The bot that plays. */
export const code = computed(() => carriedCode.value ?? savedCode.value);

/** It came with a link, and editing it leaves the saved bot alone. */
export const isVisitor = computed(() => code.value !== savedCode.value);

export const botName = computed(() => (isVisitor.value ? "The linked bot" : "Your bot"));

export function save(text: string): void {
  savedCode.value = text;
  try {
    localStorage.setItem(storageKey, text);
    isStorageRefused.value = false;
  } catch {
    isStorageRefused.value = true;
  }
}

export function edit(text: string): void {
  batch(() => {
    if (!isVisitor.peek()) save(text);
    lab.setExtra("bot", { code: text });
  });
}

export function dismissVisitor(): void {
  lab.setExtra("bot", undefined);
}

/** Links carry the user's own bot only from the modes in which it plays. */
export function useCarriedBot(): void {
  const [carried, saved] = [carriedCode.value, savedCode.value];
  useLayoutEffect(() => {
    if (carried === undefined && saved !== undefined) lab.setExtra("bot", { code: saved });
  }, [carried, saved]);
  useLayoutEffect(() => () => void (isVisitor.peek() || dismissVisitor()), []);
}

import { effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { EngineClient } from "../engine/worker/client.ts";
import { kinds } from "../kinds/index.ts";
import type { Theme } from "../ui/board/use-palette.ts";
import { modesOf } from "../ui/modes.ts";
import { Lab } from "../ui/state/lab.ts";
import { pageModes } from "./page-modes.ts";

const client = new EngineClient({
  spawn: () => new Worker(new URL("../engine/worker/worker.ts", import.meta.url), { type: "module" }),
  loadBinary: async () => (await import("#module/binary.mjs")).default,
  loadWords: async () => (await import("#module/words.mjs")).default,
});

export const lab = new Lab({ client, kinds, modesOf: (kind) => [...modesOf(kind), ...pageModes(kind)] });

export interface DialogProps {
  onClose(): void;
}

/** The dialog that is open, if any. */
export const dialog = signal<ComponentType<DialogProps> | undefined>();

export const showsText = signal(false);

export const theme = signal<Theme>("auto");
try {
  const stored = localStorage.getItem("mazelab-theme");
  if (stored === "light" || stored === "dark") theme.value = stored;
} catch {
  // With storage blocked, the theme lasts for the visit.
}
effect(() => {
  const chosen = theme.value;
  try {
    localStorage.setItem("mazelab-theme", chosen);
  } catch {
    // As above.
  }
});

import { effect, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { kinds } from "../kinds/index.ts";
import type { Theme } from "../ui/board/use-palette.ts";
import { modesOf } from "../modes/modes.ts";
import { Lab } from "../ui/state/lab.ts";
import { client } from "./client.ts";
import { pageModes } from "./page-modes.ts";

export const lab = new Lab({ client, kinds, modesOf: (kind) => [...modesOf(kind), ...pageModes(kind)] });

export interface DialogProps {
  onClose(): void;
}

/** The dialog that is open, if any. */
export const dialog = signal<ComponentType<DialogProps> | undefined>();

export const showsText = signal(false);

/** The Moving AI queries that were last opened. */
export const scenarioFile = signal<string | Uint8Array | undefined>();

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

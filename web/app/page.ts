import { signal } from "@preact/signals";
import { type ComponentType, createContext, createRef } from "preact";
import { useContext } from "preact/hooks";
import type { Scene } from "../engine/scene.ts";
import type { Theme } from "../ui/board/use-palette.ts";
import type { Lab } from "../ui/state/lab.ts";
import { preference } from "./preference.ts";

export interface DialogProps {
  onClose(): void;
}

/** What the page has around its lab. */
export class Page {
  readonly lab: Lab;
  /** The dialog that is open, if any. */
  readonly dialog = signal<ComponentType<DialogProps> | undefined>();
  /** The hidden field that asks for files. */
  readonly picker = createRef<HTMLInputElement>();
  readonly showsText = signal(false);
  /** The Moving AI queries that were last opened. */
  readonly scenarioFile = signal<string | Uint8Array | undefined>();
  readonly theme = preference<Theme>("mazelab-theme", ["auto", "light", "dark"]);
  readonly leftInKind = new Map<string, Scene>();

  constructor(lab: Lab) {
    this.lab = lab;
  }
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext)!;
}

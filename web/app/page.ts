import { signal } from "@preact/signals";
import { type ComponentType, createContext, createRef } from "preact";
import { useContext } from "preact/hooks";
import type { Theme } from "../ui/board/use-palette.ts";
import type { Lab } from "../ui/state/lab.ts";
import type { Keeper } from "./keeping/keeper.ts";
import { preference } from "./preference.ts";

export interface DialogProps {
  onClose(): void;
}

/** What the page has around its lab. */
export class Page {
  readonly lab: Lab;
  readonly keeper: Keeper;
  /** The dialog that is open, if any. */
  readonly dialog = signal<ComponentType<DialogProps> | undefined>();
  /** The hidden field that asks for files. */
  readonly picker = createRef<HTMLInputElement>();
  readonly showsText = signal(false);
  readonly theme = preference<Theme>("mazelab-theme", ["auto", "light", "dark"]);

  constructor(lab: Lab, keeper: Keeper) {
    this.lab = lab;
    this.keeper = keeper;
  }
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  return useContext(PageContext)!;
}

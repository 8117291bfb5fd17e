import {
  BookOpen,
  CalendarDays,
  CircleHelp,
  Dices,
  FileText,
  FolderOpen,
  LayoutGrid,
  type LucideIcon,
  Presentation,
  Printer,
  Share2,
} from "lucide-preact";
import type { ComponentType } from "preact";
import { lazy } from "../ui/controls/lazy.tsx";
import { playToday } from "./daily/today.ts";
import type { DialogProps, Page } from "./page.ts";

/** Something that the page does, whatever the kind and the mode. */
export interface Command {
  label: string;
  icon: LucideIcon;
  run(page: Page): void;
  /** For a command that turns something on and off. */
  isOn?(page: Page): boolean;
  /** Without this, it is always offered. */
  suits?(page: Page): boolean;
  /** Has a button in the header too, where there is room. */
  inHeader?: boolean;
}

export function opens(content: ComponentType<DialogProps>): Command["run"] {
  return ({ dialog }) => void (dialog.value = content);
}

const GenerateDialog = lazy(async () => (await import("./generate/GenerateDialog.tsx")).GenerateDialog);
const PrintDialog = lazy(async () => (await import("./print/PrintDialog.tsx")).PrintDialog);
const Gallery = lazy(async () => (await import("./Gallery.tsx")).Gallery);
export const HelpDialog = lazy(async () => (await import("./HelpDialog.tsx")).HelpDialog);
const ShareDialog = lazy(async () => (await import("./share/ShareDialog.tsx")).ShareDialog);

const Present = lazy(async () => (await import("./present/Present.tsx")).Present);

export const present = {
  label: "Present",
  icon: Presentation,
  run: opens(Present),
  suits: ({ lab }) => !!lab.kind.value && !lab.kind.value.modes && !lab.hidesAnswer.value,
} satisfies Command;

export const share: Command = { label: "Share", icon: Share2, run: opens(ShareDialog) };

export const learn: Command = {
  label: "Learn",
  icon: BookOpen,
  run: () => location.assign("tutorial/"),
};

export const todaysPuzzle: Command = {
  label: "Today’s puzzle",
  icon: CalendarDays,
  run: ({ lab }) => void playToday(lab),
};

/** The menu, in order. */
export const commands: Command[] = [
  { label: "New", icon: Dices, run: opens(GenerateDialog), inHeader: true },
  {
    label: "Open",
    icon: FolderOpen,
    run: ({ picker }) => picker.current?.click(),
    inHeader: true,
  },
  todaysPuzzle,
  { label: "Examples", icon: LayoutGrid, run: opens(Gallery) },
  {
    label: "Text",
    icon: FileText,
    run: ({ showsText }) => (showsText.value = !showsText.value),
    isOn: ({ showsText }) => showsText.value,
  },
  present,
  { label: "Print", icon: Printer, run: opens(PrintDialog) },
  learn,
  { label: "Help", icon: CircleHelp, run: opens(HelpDialog) },
];

import { effect } from "@preact/signals";
import { MazelabError } from "../engine/errors.ts";
import { mostBytes, tooManyBytes } from "../engine/limits.ts";
import { handleShortcut, isTyping } from "../ui/shortcuts.ts";
import type { Lab } from "../ui/state/lab.ts";
import { HelpDialog } from "./HelpDialog.tsx";
import type { Page } from "./page.ts";

async function openFile(lab: Lab, file: File): Promise<void> {
  if (file.size > mostBytes) return void (lab.refusal.value = { error: tooManyBytes() });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) await lab.open(new Uint8Array(bytes), {}, { title: file.name });
  else
    lab.refusal.value = {
      error: new MazelabError({ code: "unreadable", message: `${file.name} cannot be read` }),
    };
}

/** Opens the first file, and its queries if they come with it. */
export async function openFiles(lab: Lab, files: Iterable<File>): Promise<void> {
  const all = [...files];
  const holdsQueries = (file: File): boolean => /\.scen(\.txt)?$/i.test(file.name);
  for (const file of [all.find(holdsQueries), all.find((other) => !holdsQueries(other))]) {
    if (file) await openFile(lab, file);
  }
}

function openTransfer(lab: Lab, transfer: DataTransfer | null): void {
  // A spreadsheet puts a picture of its cells beside their text.
  const text = transfer?.getData("text/plain");
  if (text && !text.startsWith("file:")) void lab.open(text);
  else void openFiles(lab, transfer?.files ?? []);
}

/** Paste anywhere, drop anywhere, and the page's keys. */
export function listenForInput({ lab, dialog, scenarioFile, showsText }: Page): void {
  addEventListener("paste", (event) => {
    if (event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    openTransfer(lab, event.clipboardData);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || (isTyping(event) && !event.dataTransfer?.files.length)) return;
    event.preventDefault();
    dialog.value = undefined;
    openTransfer(lab, event.dataTransfer);
  });
  addEventListener("keydown", (event) => {
    if (event.key === "?" && !isTyping(event)) dialog.value = HelpDialog;
    else handleShortcut(lab, event);
  });
  effect(() => {
    const refusal = lab.refusal.value;
    if (refusal?.error.code === "scenarios") {
      scenarioFile.value = refusal.given?.source;
      lab.refusal.value = undefined;
    } else if (refusal?.given && refusal.error.line) showsText.value = true;
  });
}

import { effect } from "@preact/signals";
import { MazelabError } from "../engine/errors.ts";
import { handleShortcut, isTyping } from "../ui/shortcuts.ts";
import type { Lab } from "../ui/state/lab.ts";
import type { Given } from "../ui/state/shown.ts";
import { HelpDialog, present } from "./commands.ts";
import type { Page } from "./page.ts";
import { readFile } from "./read-file.ts";
import { optionsToStay } from "./stay-in-kind.ts";

/** Opens what was pasted or dropped, unless the mode takes it. Queries come along, to look for their map. */
async function openGiven(lab: Lab, source: Given["source"], title = ""): Promise<void> {
  if (await lab.offerToMode(source)) return;
  const { queries } = lab.attachments.peek();
  const options = await optionsToStay(lab, source);
  const hasOpened = await lab.open(source, options, (board) => ({ title, mode: lab.modeForGiven(board) }));
  if (hasOpened && queries) lab.attach({ queries: { ...queries, map: undefined } });
}

async function openFile(lab: Lab, file: File): Promise<void> {
  try {
    await openGiven(lab, (await readFile(file)).bytes, file.name);
  } catch (error) {
    if (!(error instanceof MazelabError)) throw error;
    lab.refusal.value = { error };
  }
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
  if (text && !text.startsWith("file:")) void openGiven(lab, text);
  else void openFiles(lab, transfer?.files ?? []);
}

/** A dropdown that was used with the pointer lets go of the focus, so that Space plays and does not open it again. */
function releaseDropdowns(): void {
  let pressed: EventTarget | null = null;
  addEventListener(
    "pointerdown",
    ({ target }) => (pressed = target instanceof Element ? target.closest("select") : null),
  );
  addEventListener("keydown", () => (pressed = null));
  addEventListener("change", (event) => {
    if (event.target === pressed && pressed instanceof HTMLSelectElement && !isTyping(event)) pressed.blur();
  });
}

/** Paste anywhere, drop anywhere, and the page's keys. */
export function listenForInput(page: Page): void {
  const { lab, dialog, showsText } = page;
  releaseDropdowns();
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
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented;
    if (event.key === "?" && !isTyping(event)) dialog.value = HelpDialog;
    else if (event.key === "p" && isPlain && !isTyping(event) && present.suits(page)) present.run(page);
    else handleShortcut(lab, event);
  });
  effect(() => {
    const refusal = lab.refusal.value;
    if (refusal?.given && refusal.error.code === "scenarios") {
      lab.attach({ queries: { source: refusal.given.source } });
      lab.refusal.value = undefined;
    } else if (refusal?.given && refusal.error.line) showsText.value = true;
  });
}

import { isLight, type Work } from "./work.ts";

/** What an entry of the browser's history knows: its work, and how late a state of it the address holds. */
export interface Entry {
  id: string;
  time: number;
}

const keptHere = "#kept-in-this-browser";

/** The id of the work that stands behind the address of a puzzle too large for one. Earlier versions wrote none: it is then empty. */
export function keptIdIn(fragment: string | undefined): string | undefined {
  return fragment?.startsWith(keptHere) ? fragment.slice(keptHere.length + 1) : undefined;
}

export function presentEntry(): Entry | undefined {
  return typeof history.state?.id === "string" ? history.state : undefined;
}

// Chromium drops an entry's state if its address changes while a reload is under way.
const lastEntryKey = "mazelab-entry";

export function noteEntry(): void {
  try {
    sessionStorage.setItem(lastEntryKey, JSON.stringify(presentEntry() ?? null));
  } catch {
    // Without storage, there is nothing that the entry could lead to.
  }
}

export function notedEntry(): Entry | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(lastEntryKey)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export async function fragmentOf({ id, scene }: Work): Promise<string> {
  if (!isLight(scene)) return `${keptHere}=${id}`;
  try {
    return await (await import("../../engine/links/index.ts")).encodeLink(scene);
  } catch {
    return `${keptHere}=${id}`;
  }
}

export function writeEntry(how: "pushState" | "replaceState", entry: Entry, fragment?: string): void {
  try {
    history[how](entry, "", fragment);
  } catch {
    // Browsers refuse a flood of changes. The work is stored all the same, and the next change catches up.
  }
}

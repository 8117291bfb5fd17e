import { fromBase64Url, toBase64Url } from "../../engine/links/bytes.ts";
import { wholeBulkOf, type Work } from "./work.ts";

// A page that is closing may not live to finish a write to IndexedDB. This storage is written at once.
const key = "mazelab-parting";
const bytesField = "mazelab-bytes";
const mostBulk = 2 ** 20;

/** Whether the work could be left for this tab's next load. */
export function leaveBehind(work: Work): boolean {
  if (wholeBulkOf(work) > mostBulk) return false;
  try {
    const json = JSON.stringify(work, (_name, field) =>
      field instanceof Uint8Array ? { [bytesField]: toBase64Url(field) } : field,
    );
    sessionStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

export function leftBehind(id: string): Work | undefined {
  try {
    const work: Work = JSON.parse(sessionStorage.getItem(key)!, (_name, field) =>
      field?.[bytesField] === undefined ? field : fromBase64Url(field[bytesField]),
    );
    return work.id === id ? work : undefined;
  } catch {
    return undefined;
  }
}

import { MazelabError } from "../../engine/errors.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { leftBehind } from "./parting.ts";
import { listNotes, loadWork } from "./store.ts";
import { mostBulkInAddress, type Work } from "./work.ts";

/** A work as it was stored, or as it was left behind on parting if that is later. */
export async function latestOf(id: string): Promise<Work | undefined> {
  const [left, stored] = [leftBehind(id), await loadWork(id)];
  return left && left.time > (stored?.time ?? 0) ? left : stored;
}

export async function newestLargeWork(): Promise<string | undefined> {
  const notes = await listNotes().catch(() => []);
  return notes.find(({ setting, bulk }) => !setting.recipe && bulk >= mostBulkInAddress)?.id;
}

/** With `keepsHidden`, the work opens in Check or Play if that is where the user is. */
export function showWork(lab: Lab, { scene, refused, attachments = {} }: Work, keepsHidden = false): void {
  const refusal = refused && { given: refused.given, error: new MazelabError(refused.error) };
  const mode = keepsHidden && lab.hidingMode ? undefined : scene.mode;
  lab.show({ ...scene, mode }, { attachments, refusal });
}

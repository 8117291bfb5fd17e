import type { Kind, Mode } from "../ui/kind.ts";
import { checkMode } from "./check/check-mode.ts";

const forSearches: Mode[] = [checkMode];
const forKinds: Record<string, Mode[]> = {};

/** The modes that the page has and the element has not, which keeps them out of the embed script. */
export function pageModes(kind: Kind): Mode[] {
  return forKinds[kind.name] ?? (kind.modes ? [] : forSearches);
}

import { lazyMode } from "../ui/controls/lazy.tsx";
import type { Kind, Mode } from "../ui/kind.ts";
import { checkMode } from "../modes/check/check-mode.ts";

const forSearches: Mode[] = [checkMode];
const forKinds: Record<string, Mode[]> = {
  rat: [
    { name: "bot", label: "Your bot", ...lazyMode(() => import("./rat/bot-mode.tsx")) },
    { name: "tournament", label: "Tournament", ...lazyMode(() => import("./rat/tournament-mode.tsx")) },
  ],
};

/** The modes that the page has and the element has not, which keeps them out of the embed script. */
export function pageModes(kind: Kind): Mode[] {
  return forKinds[kind.name] ?? (kind.modes ? [] : forSearches);
}

import type { Player } from "./players.ts";
import { Problem } from "./problem.ts";

/** A check to make before each request: it throws once a player has made `most` within one second. */
export function rateLimit(most: number): (player: Player) => void {
  const windows = new Map<Player, { opened: number; requests: number }>();
  return (player) => {
    const now = performance.now();
    if (now - (windows.get(player)?.opened ?? -Infinity) >= 1000)
      windows.set(player, { opened: now, requests: 0 });
    if (++windows.get(player)!.requests <= most) return;
    const detail = `A key may make ${most} requests a second. This one was not carried out.`;
    throw new Problem(429, "Too Many Requests", detail, { "retry-after": "1" });
  };
}

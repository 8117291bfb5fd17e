import type { BotOptions } from "../../engine/rat/types.ts";
import { fieldsOf } from "../../engine/scene.ts";

/** Who is watched: the extra named `watch`. With `actions`, those letters are replayed; the bot `best` knows the map. */
export interface Watched extends BotOptions {
  actions?: string;
  /** Whose those letters are. */
  name?: string;
}

export const bestBot = "best";

export function watchedIn(extras: Record<string, unknown>): Watched {
  const { bot, switches, actions, name } = fieldsOf(extras.watch);
  if (typeof actions === "string")
    return { actions, name: typeof name === "string" ? name.slice(0, 40) : undefined };
  const flags = Object.entries(fieldsOf(switches)).filter(([, on]) => typeof on === "boolean");
  return {
    bot: typeof bot === "string" ? bot : undefined,
    switches: Object.fromEntries(flags) as Watched["switches"],
  };
}

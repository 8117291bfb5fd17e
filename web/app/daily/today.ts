import type { Lab } from "../../ui/state/lab.ts";

/** The address that opens the puzzle of whatever day it is. */
export const todaysFragment = "#today";

/** The date where the player is, as "2027-01-31". */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The extra named `daily` says which day's puzzle a scene is. */
export function playToday(lab: Lab): Promise<boolean> {
  const date = today();
  return lab.openMade(async (signal) => {
    const { theme, board, options } = await lab.client.run("daily", { date }, { signal });
    return {
      board,
      options,
      title: `${theme}, ${date}`,
      mode: "play",
      extras: { daily: date },
    };
  });
}

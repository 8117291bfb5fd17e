import type { Engine } from "../../engine/engine.ts";
import { startBot } from "../../engine/rat/stepping.ts";
import type { BotOptions } from "../../engine/rat/types.ts";
import { type MazeEntry, isMove, viewOf } from "../arena/protocol.ts";
import { Refusal } from "./connection.ts";
import type { RemoteRat } from "./remote-rat.ts";

export interface Played {
  /** `null` where the server does not tell. */
  score: number | null;
  moves: number;
  actions: string;
  exited: boolean;
}

/**
 * Lets a bot play one maze to its end. A bot is deterministic, so it takes up its own unfinished game by being told
 * the same again. Gives nothing where the rat has been moved otherwise.
 */
export async function playMaze(
  engine: Engine,
  rat: RemoteRat,
  maze: MazeEntry,
  options: BotOptions,
): Promise<Played | undefined> {
  const history = await rat.history();
  const opening = history?.opening ?? (await rat.look());
  if (!opening) return undefined;
  if (!history && (opening.type !== "Start" || (await rat.actionList())?.actions.length)) return undefined;
  const { horizontal: width, vertical: height } = maze.dimensions;
  const bot = startBot(
    engine,
    { width, height, cheese: maze.numberOfCheese, rules: history?.rules },
    options,
  );
  const played = { moves: 0, actions: "", exited: false };
  try {
    let cell = opening;
    let decision = bot.decide(viewOf(cell));
    while (decision) {
      const { action } = decision;
      const past = history?.actions[played.actions.length];
      if (past && past.action !== action) return undefined;
      const reply = past?.reply ?? (await rat.act(action, played.actions.length, cell));
      const { success = true, distance: smelled = null } = reply as { success?: boolean; distance?: number };
      if ("cell" in reply) cell = reply.cell;
      played.actions += action;
      played.moves += Number(isMove(action) && success);
      played.exited = action === "x" && success;
      decision = played.exited ? null : bot.decide({ ...viewOf(cell), success, smelled });
    }
  } catch (error) {
    if (!(error instanceof Refusal && error.title === "Action Limit Exceeded")) throw error;
  } finally {
    bot.dispose();
  }
  return { score: (await (history ? rat.history() : rat.actionList()))?.score ?? null, ...played };
}

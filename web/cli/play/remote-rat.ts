import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { MazelabError } from "../../engine/errors.ts";
import type { RatAction } from "../../engine/rat/types.ts";
import {
  type ActionList,
  actionNumberHeader,
  type ActionReply,
  alreadyExited,
  type Cell,
  directions,
  type History,
  isMove,
  verbOf,
} from "../arena/protocol.ts";
import { type Connection, LostReply, Refusal } from "./connection.ts";

const opposites = { north: "south", east: "west", south: "north", west: "east" } as const;
const mostAttempts = 8;
// A server may still be at work on a request whose connection has broken.
const settleMs = 100;

/** Whether a rat that sees the same before and after an action can have done it all the same. */
function leavesNoSign(action: RatAction, { type, surroundings }: Cell): boolean {
  if (action === "x") return type !== "Exit";
  if (!isMove(action)) return !(type === "Cheese" && (action === "g" || action === "e"));
  const [ahead, behind] = [surroundings[directions[action]], surroundings[opposites[directions[action]]]];
  return ahead === "Wall" || (ahead === type && behind === type);
}

/** One rat on a server. Each action is carried out once, whatever becomes of its reply. */
export class RemoteRat {
  readonly #connection: Connection;
  readonly #mazeId: string;
  readonly #route: string;

  constructor(connection: Connection, mazeId: string) {
    this.#connection = connection;
    this.#mazeId = mazeId;
    this.#route = `/rat/${encodeURIComponent(mazeId)}`;
  }

  /** Gives nothing once the rat has exited. */
  async look(): Promise<Cell | undefined> {
    try {
      return await this.#connection.get<Cell>(`${this.#route}/surroundings`);
    } catch (error) {
      if (error instanceof Refusal && error.title === alreadyExited) return undefined;
      throw error;
    }
  }

  /** Only `mazelab arena` has this. */
  history(): Promise<History | undefined> {
    return this.#connection.getIfServed(`${this.#route}/history`);
  }

  /** Only a sandbox has this. The server's list is turned oldest first, and the start left out. */
  async actionList(): Promise<ActionList | undefined> {
    const list = await this.#connection.getIfServed<ActionList>(`${this.#route}/actions`);
    return (
      list && {
        ...list,
        actions: list.actions.filter(({ actionType }) => actionType !== "START").toReversed(),
      }
    );
  }

  async reset(): Promise<void> {
    await this.#connection.post("/rat/reset", { mazeId: this.#mazeId });
  }

  /** `done` is the number of actions before this one, and `before` what the rat sees now. */
  async act(action: RatAction, done: number, before: Cell): Promise<ActionReply> {
    const body = {
      mazeId: this.#mazeId,
      direction: isMove(action) ? directions[action].toUpperCase() : undefined,
    };
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#connection.post(`/rat/${verbOf(action)}`, body, {
          [actionNumberHeader]: `${done + 1}`,
        });
      } catch (error) {
        const isOvertaken = attempt > 1 && error instanceof Refusal && error.status === 409;
        if (!(error instanceof LostReply || isOvertaken) || attempt === mostAttempts) throw error;
        await sleep(attempt * settleMs);
        const reply = await this.#outcomeOf(action, done, before);
        if (reply) return reply;
      }
    }
  }

  /** The reply that was lost, or nothing if the action was never carried out. */
  async #outcomeOf(action: RatAction, done: number, before: Cell): Promise<ActionReply | undefined> {
    const history = await this.history();
    if (history) return this.#entryAt(history.actions, done)?.reply;
    const list = await this.actionList();
    if (list) {
      const entry = this.#entryAt(list.actions, done);
      if (!entry) return undefined;
      if (action === "s") return { distance: entry.actionData?.distance ?? null };
      return { success: entry.success, cell: (await this.look()) ?? before };
    }
    const cell = await this.look();
    if (!isDeepStrictEqual(cell, before)) return { success: true, cell: cell ?? before };
    if (!leavesNoSign(action, before)) return undefined;
    throw this.#stuck(
      `the reply to action ${done + 1} (${verbOf(action)}) was lost, and the server gives no way to learn its outcome`,
    );
  }

  #entryAt<Entry>(entries: Entry[], done: number): Entry | undefined {
    if (entries.length === done || entries.length === done + 1) return entries[done];
    throw this.#stuck(`the server counts ${entries.length} actions where ${done} were answered`);
  }

  #stuck(why: string): MazelabError {
    return new MazelabError({
      code: "lost-reply",
      message: `${this.#mazeId}: ${why}; stopping rather than guess`,
    });
  }
}

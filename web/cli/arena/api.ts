import { type Context, Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { RatAction } from "../../engine/rat/types.ts";
import { type Arena, countActions, type Maze } from "./arena.ts";
import { digestOf, type Player } from "./players.ts";
import { badRequest, Problem } from "./problem.ts";
import { actionNumberHeader, alreadyExited, cellOf, deeds, directions, replyTo } from "./protocol.ts";
import { rateLimit } from "./rate-limit.ts";
import { describeMaze, historyOf, listActions, wholeMaze } from "./reports.ts";

export interface ApiOptions {
  /** Turns off the routes that show the maze or allow a second try. */
  contest?: boolean;
  /** The most requests in a second from one key. */
  rate?: number;
}

type Keyed = { Variables: { player: Player } };

const largestBody = 16 * 1024;

/** Too large a body is read to its end and dropped: a client cut off as it writes would never see the refusal. */
async function textOf({ req }: Context): Promise<string> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) <= largestBody) kept.push(chunk);
  }
  if (size > largestBody)
    throw new Problem(413, "Payload Too Large", `A body may have ${largestBody} bytes at most.`);
  return new TextDecoder().decode(Buffer.concat(kept));
}

async function bodyOf(context: Context): Promise<Record<string, unknown>> {
  try {
    const body: unknown = JSON.parse(await textOf(context));
    if (typeof body === "object" && body !== null) return body as Record<string, unknown>;
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw badRequest('The body must be a JSON object, such as {"mazeId": "…"}.');
}

function moveIn({ direction }: Record<string, unknown>): RatAction {
  const named = typeof direction === "string" && direction.toLowerCase();
  const [letter] = Object.entries(directions).find(([, name]) => name === named) ?? [];
  if (letter) return letter as RatAction;
  throw badRequest("direction must be NORTH, EAST, SOUTH or WEST.");
}

/** The contest's HTTP API, to be mounted at `/v1`. A request reaches no rat but that of its own key. */
export function contestApi(arena: Arena, { contest, rate = Infinity }: ApiOptions): Hono<Keyed> {
  const players = new Map(arena.players.map((player) => [player.id, player]));
  const checkRate = rateLimit(rate);

  const mazeNamed = (id: unknown): Maze => {
    if (typeof id !== "string") throw badRequest("mazeId must be a string.");
    const maze = arena.mazes.find((candidate) => candidate.id === id);
    if (maze) return maze;
    throw new Problem(404, "Maze Not Found", "No maze has that id. GET /v1/mazes lists them.");
  };
  const ratIn = (context: Context<Keyed>): [Player, Maze] => [
    context.var.player,
    mazeNamed(context.req.param("mazeId")),
  ];
  const act = async (context: Context<Keyed>, actionIn: typeof moveIn): Promise<Response> => {
    const body = await bodyOf(context);
    const [action, maze, { player }] = [actionIn(body), mazeNamed(body.mazeId), context.var];
    const number = context.req.header(actionNumberHeader);
    const due = number && countActions(arena.game(player, maze)) + 1;
    if (due && Number(number) !== due)
      throw new Problem(409, "Conflict", `The rat's next action is number ${due}.`);
    return context.json(replyTo(action, arena.act(player, maze, action)));
  };
  const authenticate: MiddlewareHandler<Keyed> = (context, next) => {
    const player = players.get(digestOf(context.req.header("x-api-key") ?? ""));
    if (!player)
      throw new Problem(401, "Unauthorized", "The header X-API-KEY must hold one of the arena's keys.");
    checkRate(player);
    context.set("player", player);
    return next();
  };
  const sandboxOnly: MiddlewareHandler = (_context, next) => {
    if (contest) throw new Problem(403, "Forbidden", "This route is closed in a contest.");
    return next();
  };

  const api = new Hono<Keyed>()
    .use(cors(), authenticate)
    .get("/mazes", (context) => context.json(arena.mazes.map(describeMaze)))
    .get("/me", (context) =>
      context.json({ name: context.var.player.name, role: contest ? "PARTICIPANT" : "DEVELOPER" }),
    )
    .get("/rankings", (context) => {
      const scores = arena.rankings().map(({ player, score }) => ({ userName: player.name, score }));
      return context.json({ scores, awards: [] });
    })
    .get("/rat/:mazeId/surroundings", (context) => {
      const game = arena.game(...ratIn(context));
      if (game.state().exited) throw new Problem(403, alreadyExited, "The rat has left the maze.");
      return context.json(cellOf(game.observation));
    })
    .get("/rat/:mazeId/history", (context) => context.json(historyOf(arena, ...ratIn(context))))
    .get("/rat/:mazeId/actions", sandboxOnly, (context) =>
      context.json(listActions(arena, ...ratIn(context))),
    )
    .get("/maze/:mazeId", sandboxOnly, (context) => context.json(wholeMaze(ratIn(context)[1])))
    .post("/rat/reset", sandboxOnly, async (context) => {
      arena.reset(context.var.player, mazeNamed((await bodyOf(context)).mazeId));
      return context.json({ message: "The rat is back at the start." });
    })
    .post("/rat/move", (context) => act(context, moveIn));
  for (const [letter, verb] of Object.entries(deeds))
    api.post(`/rat/${verb}`, (context) => act(context, () => letter as RatAction));
  return api;
}

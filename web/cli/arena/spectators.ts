import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import type { ArenaNews, GameNews } from "../../engine/rat/arena-news.ts";
import { type Arena, countActions, type Maze } from "./arena.ts";
import type { Player } from "./players.ts";

function gamesOf(arena: Arena, player: Player): GameNews[] {
  return arena.mazes.flatMap((maze) => {
    const game = arena.begun(player, maze);
    if (!game) return [];
    const { score, exited, over } = game.state();
    const state = exited ? "exited" : over ? "out of actions" : "playing";
    return { maze: maze.id, score, actions: countActions(game), state };
  });
}

/** What the live page reads, without a key. In a contest it holds scores only: letters would draw the maze. */
export function spectatorApi(arena: Arena, contest: boolean): Hono {
  const run = randomUUID();
  const mazeNamed = (id?: string): Maze | undefined => arena.mazes.find((maze) => maze.id === id);
  return new Hono()
    .get("/", (context) => {
      const version = `${run}-${arena.version}`;
      context.header("cache-control", "no-store");
      if (context.req.query("after") === version) return context.body(null, 204);
      const players = arena.rankings().map(({ player, score }) => {
        const maze = mazeNamed(context.req.query("maze")) ?? arena.latest(player);
        const game = maze && !contest ? arena.begun(player, maze) : undefined;
        const watched = game && { maze: maze!.id, letters: game.run().actions };
        return { name: player.name, score, games: gamesOf(arena, player), watched };
      });
      const mazes = arena.mazes.map(({ id }) => id);
      return context.json({ run, version, contest, rules: arena.rules, mazes, players } satisfies ArenaNews);
    })
    .get("/maze", (context) => {
      const maze = contest ? undefined : mazeNamed(context.req.query("id"));
      return maze ? context.text(maze.puzzle.text()) : context.notFound();
    });
}

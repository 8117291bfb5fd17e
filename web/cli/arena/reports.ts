import { type Point, pointOf, stateOf } from "../../engine/boards.ts";
import { recordRun } from "../../engine/rat/runs.ts";
import { startGame } from "../../engine/rat/stepping.ts";
import type { RatAction, RatCell } from "../../engine/rat/types.ts";
import type { Arena, Maze } from "./arena.ts";
import type { Player } from "./players.ts";
import { cellOf, directions, type History, isMove, type MazeEntry, replyTo, verbOf } from "./protocol.ts";

const coordinatesOf = ([x, y]: Point): { x: number; y: number } => ({ x, y });

export function describeMaze({ id, board: { width, height, cheese } }: Maze): MazeEntry {
  return { id, dimensions: { horizontal: width, vertical: height }, numberOfCheese: cheese.length };
}

/** The maze as the contest's server stores it. */
export function wholeMaze(maze: Maze): object {
  const { width, height, cells, start, goals, cheese } = maze.board;
  const types = Array.from(cells, (cell): RatCell => (cell ? "open" : "wall"));
  for (const piece of cheese) types[stateOf(piece, width)] = "cheese";
  for (const goal of goals) types[stateOf(goal, width)] = "exit";
  types[stateOf(start!, width)] = "start";
  const at = (x: number, y: number): RatCell =>
    x < 0 || y < 0 || x >= width || y >= height ? "wall" : types[stateOf([x, y], width)];
  return {
    id: maze.id,
    cells: types.map((here, state) => {
      const [x, y] = pointOf(state, width);
      const around = { north: at(x, y - 1), east: at(x + 1, y), south: at(x, y + 1), west: at(x - 1, y) };
      return { coordinates: { x, y }, ...cellOf({ here, ...around }) };
    }),
    cheese: cheese.map(coordinatesOf),
    dimensions: describeMaze(maze).dimensions,
    exit: goals[0] && coordinatesOf(goals[0]),
    openSquareCount: types.filter((type) => type === "open").length,
    start: coordinatesOf(start!),
  };
}

/** The contest's list of a rat's actions, the start first, each with the place where it left the rat. */
export function listActions(arena: Arena, player: Player, maze: Maze): object {
  const { actions, score } = arena.game(player, maze).run();
  const { positions, successes } = recordRun(maze.puzzle, { actions, rules: arena.rules }).record;
  return {
    actions: [undefined, ...([...actions] as RatAction[])].map((action, time) => ({
      actionType: action ? verbOf(action).toUpperCase() : "START",
      position: coordinatesOf(pointOf(positions[time], maze.board.width)),
      success: time === 0 || successes[time] === 1,
      actionData: action && isMove(action) ? { direction: directions[action].toUpperCase() } : null,
    })),
    score,
  };
}

export function historyOf(arena: Arena, player: Player, maze: Maze): History {
  const { actions, score } = arena.game(player, maze).run();
  const again = startGame(maze.puzzle, { rules: arena.rules });
  try {
    return {
      rules: arena.rules,
      opening: cellOf(again.observation),
      actions: ([...actions] as RatAction[]).map((action) => ({
        action,
        reply: replyTo(action, again.act(action)),
      })),
      score,
    };
  } finally {
    again.dispose();
  }
}

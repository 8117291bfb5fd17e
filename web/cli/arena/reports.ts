import { type Point, pointOf, stateOf } from "../../engine/boards.ts";
import { recordRun } from "../../engine/rat/runs.ts";
import { startGame } from "../../engine/rat/stepping.ts";
import type { RatAction, RatCell } from "../../engine/rat/types.ts";
import { never } from "../../engine/trace.ts";
import type { Arena, Maze } from "./arena.ts";
import type { Player } from "./players.ts";
import {
  type ActionList,
  cellOf,
  directions,
  type History,
  isMove,
  type ListedAction,
  type MazeEntry,
  replyTo,
  verbOf,
} from "./protocol.ts";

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

function dataOf(action: RatAction | undefined, smelled: number): ListedAction["actionData"] {
  if (action === "s") return { distance: smelled === never ? null : smelled };
  return action && isMove(action) ? { direction: directions[action].toUpperCase() } : null;
}

/** The contest's list of a rat's actions, each with the place where it left the rat. */
export function listActions(arena: Arena, player: Player, maze: Maze): ActionList {
  const game = arena.game(player, maze);
  const { actions, score } = game.run();
  const { positions, successes, smells } = recordRun(maze.puzzle, { actions, rules: arena.rules }).record;
  const acted = arena.timesOf(game);
  // The start is dated with the first action, as the journal has no entry for it.
  const times = [acted[0] ?? Date.now(), ...acted];
  const listed = [undefined, ...([...actions] as RatAction[])].map((action, index) => ({
    actionId: index + 1,
    timeTs: new Date(times[index]).toISOString(),
    actionType: action ? verbOf(action).toUpperCase() : "START",
    position: coordinatesOf(pointOf(positions[index], maze.board.width)),
    success: index === 0 || successes[index] === 1,
    actionData: dataOf(action, smells[index]),
  }));
  return { actions: listed.toReversed(), score };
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

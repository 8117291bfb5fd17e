// Each takes a map and gives `{ ask }`, which answers a query with its cost. A contender that must be tidied
// between queries has `reset` too, which is left out of its time.
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { createMap } from "mazelab/game";
import createGraph from "ngraph.graph";
import { nba } from "ngraph.path";
import PF from "pathfinding";
import { engine } from "./maps.js";

export async function game({ width, cells }, { moves = 4, prepared = false, into } = {}) {
  const map = await createMap(cells, { width, moves });
  if (prepared) map.prepare();
  const options = { into };
  return { ask: ([x, y, toX, toY]) => map.path([x, y], [toX, toY], options).cost, map };
}

export function mazelab(
  map,
  { algorithm, moves = 4, prepared = false, readsPath = false, by = engine } = {},
) {
  const puzzle = by.open({ kind: "maze", width: map.width, height: map.height, cells: map.cells });
  if (prepared) puzzle.prepare({ moves });
  const ask = ([x, y, toX, toY]) => {
    const result = puzzle.solve({ algorithm, moves, from: [x, y], to: [toX, toY] });
    return readsPath && result.path.length === 0 ? Infinity : result.cost;
  };
  return { ask, puzzle };
}

/** It gives the path's turns, not its cells. */
export function l1({ width, height, cells }) {
  const walls = cells.map((cell) => (cell === 0 ? 1 : 0));
  const planner = createPlanner(ndarray(walls, [width, height], [1, width]));
  return { ask: ([x, y, toX, toY]) => planner.search(x, y, toX, toY, []) };
}

function lengthOf(path) {
  let diagonals = 0;
  for (let at = 1; at < path.length; at++) {
    if (path[at][0] !== path[at - 1][0] && path[at][1] !== path[at - 1][1]) diagonals++;
  }
  return path.length - 1 + diagonals * (Math.SQRT2 - 1);
}

/** Its manual has the grid cloned for each query. Wiping the nodes is faster, and even that is not counted. */
export function pathfinding({ width, height, cells }, { finder, moves }) {
  const grid = new PF.Grid(width, height);
  cells.forEach((cell, state) => cell === 0 && grid.setWalkableAt(state % width, (state / width) | 0, false));
  const search = new PF[finder]({
    diagonalMovement: moves === 4 ? PF.DiagonalMovement.Never : PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: moves === 4 ? PF.Heuristic.manhattan : PF.Heuristic.octile,
  });
  const reset = () => {
    for (const row of grid.nodes) {
      for (const node of row) {
        if (!node.opened) continue;
        node.opened = node.closed = false;
        node.h = 0;
        node.parent &&= null;
      }
    }
  };
  return { ask: ([x, y, toX, toY]) => lengthOf(search.findPath(x, y, toX, toY, grid)), reset };
}

/** NBA*, the fastest of its exact searches. */
export function ngraph({ width, cells }, { moves }) {
  const graph = createGraph();
  const isOpen = (x, y) => x >= 0 && x < width && cells[y * width + x] > 0;
  const pointOf = (state) => [state % width, (state / width) | 0];
  cells.forEach((cell, state) => cell > 0 && graph.addNode(state, pointOf(state)));
  graph.forEachNode(({ id, data: [x, y] }) => {
    if (isOpen(x + 1, y)) graph.addLink(id, id + 1, 1);
    if (isOpen(x, y + 1)) graph.addLink(id, id + width, 1);
    for (const side of moves === 8 ? [-1, 1] : []) {
      if (isOpen(x + side, y) && isOpen(x, y + 1) && isOpen(x + side, y + 1))
        graph.addLink(id, id + width + side, Math.SQRT2);
    }
  });
  const heuristic = moves === 4 ? PF.Heuristic.manhattan : PF.Heuristic.octile;
  const search = nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: (from, to) =>
      heuristic(Math.abs(from.data[0] - to.data[0]), Math.abs(from.data[1] - to.data[1])),
  });
  return {
    ask: ([x, y, toX, toY]) =>
      lengthOf(search.find(y * width + x, toY * width + toX).map(({ data }) => data)),
  };
}

// Each problem as a practised JavaScript programmer would solve it: from the text, on typed arrays where the
// states can be numbered, with a binary heap.
class Heap {
  costs = [];
  states = [];

  push(cost, state) {
    const { costs, states } = this;
    let at = costs.length;
    for (let parent; at > 0 && costs[(parent = (at - 1) >> 1)] > cost; at = parent) {
      costs[at] = costs[parent];
      states[at] = states[parent];
    }
    costs[at] = cost;
    states[at] = state;
  }

  /** Leaves the cheapest entry in `cost` and `state`. */
  pop() {
    const { costs, states } = this;
    if (costs.length === 0) return false;
    this.cost = costs[0];
    this.state = states[0];
    const cost = costs.pop();
    const state = states.pop();
    if (costs.length === 0) return true;
    let at = 0;
    for (let child; (child = 2 * at + 1) < costs.length; at = child) {
      if (child + 1 < costs.length && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= cost) break;
      costs[at] = costs[child];
      states[at] = states[child];
    }
    costs[at] = cost;
    states[at] = state;
    return true;
  }
}

function gridOf(text) {
  const rows = text.trimEnd().split("\n");
  const width = rows[0].length;
  return { cells: rows.join(""), width, height: rows.length, strides: [-width, 1, width, -1] };
}

const [dx, dy] = [
  [0, 1, 0, -1],
  [-1, 0, 1, 0],
];

/** The least cost of each state, up to the first goal. */
function dijkstra(size, starts, forEachMove, isGoal = () => false) {
  const least = new Int32Array(size).fill(2 ** 31 - 1);
  const heap = new Heap();
  for (const start of starts) heap.push((least[start] = 0), start);
  const reach = (next, step) => {
    if (heap.cost + step < least[next]) heap.push((least[next] = heap.cost + step), next);
  };
  while (heap.pop()) {
    if (heap.cost > least[heap.state]) continue;
    if (isGoal(heap.state)) break;
    forEachMove(heap.state, reach);
  }
  return { least, cost: heap.cost };
}

/** Breadth-first, in a grid with a wall round it. */
function flood({ cells, strides }, start, wall, onReach = () => {}) {
  const steps = new Int32Array(cells.length).fill(-1);
  const queue = [start];
  steps[start] = 0;
  for (const here of queue) {
    for (const stride of strides) {
      const next = here + stride;
      if (cells[next] === wall || steps[next] >= 0) continue;
      steps[next] = steps[here] + 1;
      queue.push(next);
      onReach(next, here);
    }
  }
  return steps;
}

const cellsWith = ({ cells }, pattern) => [...cells.matchAll(pattern)].map(({ index }) => index);

/** By Held and Karp's table. */
function tour(grid, wall, start, stops, returns) {
  const [home, ...steps] = [start, ...stops].map((cell) => flood(grid, cell, wall));
  const count = stops.length;
  const least = new Float64Array(count << count).fill(Infinity);
  stops.forEach((cell, last) => (least[(1 << last) * count + last] = home[cell]));
  for (let seen = 1; seen < 1 << count; seen++) {
    for (let last = 0; last < count; last++) {
      const cost = least[seen * count + last];
      for (let next = 0; next < count && cost < Infinity; next++) {
        const state = (seen | (1 << next)) * count + next;
        if (!((seen >> next) & 1)) least[state] = Math.min(least[state], cost + steps[last][stops[next]]);
      }
    }
  }
  return Math.min(...stops.map((cell, last) => least.at(last - count) + (returns ? home[cell] : 0)));
}

function numberedStops(text, part) {
  const grid = gridOf(text);
  return tour(grid, "#", grid.cells.indexOf("0"), cellsWith(grid, /[1-9]/g), part === 2);
}

function pacman(text) {
  const grid = gridOf(text);
  return tour(grid, "%", grid.cells.indexOf("P"), cellsWith(grid, /\./g), false);
}

/** From key to key. It takes the one shortest way between two keys, which the real inputs allow. */
function allKeys(text) {
  const grid = gridOf(text);
  const nodes = [...cellsWith(grid, /[a-z]/g), grid.cells.indexOf("@")];
  const bitOf = (cell) =>
    /[a-z]/i.test(grid.cells[cell]) ? 1 << ((grid.cells.charCodeAt(cell) & 31) - 1) : 0;
  const bits = Int32Array.from(grid.cells, (_, cell) => bitOf(cell));
  const routes = nodes.map((from) => {
    const needs = new Int32Array(bits.length);
    const steps = flood(grid, from, "#", (next, here) => (needs[next] = needs[here] | bits[here]));
    return nodes
      .slice(0, -1)
      .map((cell, to) => ({ to, key: bits[cell], needs: needs[cell], steps: steps[cell] }));
  });
  const all = nodes.reduce((keys, cell) => keys | bits[cell], 0);
  const least = new Map();
  const heap = new Heap();
  for (heap.push(0, nodes.length - 1); heap.pop();) {
    const { cost, state } = heap;
    const keys = Math.floor(state / 32);
    if (keys === all) return cost;
    if (cost > least.get(state)) continue;
    for (const { to, key, needs, steps } of routes[state % 32]) {
      const next = (keys | key) * 32 + to;
      if (keys & key || needs & ~keys || least.get(next) <= cost + steps) continue;
      least.set(next, cost + steps);
      heap.push(cost + steps, next);
    }
  }
}

function tiledRisk(text, part) {
  const { cells, width, height } = gridOf(text);
  const [across, down] = part === 2 ? [5 * width, 5 * height] : [width, height];
  const risks = new Uint8Array(across * down);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const risk = cells.charCodeAt((y % height) * width + (x % width)) - 48;
      risks[y * across + x] = ((risk + Math.floor(x / width) + Math.floor(y / height) - 1) % 9) + 1;
    }
  }
  const moves = (cell, reach) => {
    const x = cell % across;
    if (x > 0) reach(cell - 1, risks[cell - 1]);
    if (x < across - 1) reach(cell + 1, risks[cell + 1]);
    if (cell >= across) reach(cell - across, risks[cell - across]);
    if (cell + across < risks.length) reach(cell + across, risks[cell + across]);
  };
  return dijkstra(risks.length, [0], moves, (cell) => cell === risks.length - 1).cost;
}

function valley(text, part) {
  const { cells, width, height, strides } = gridOf(text);
  const wrapped = (position, side) => 1 + ((((position - 1) % (side - 2)) + side - 2) % (side - 2));
  const ends = [cells.indexOf("."), cells.lastIndexOf(".")];
  const isFree = (cell, time) => {
    if (cell === ends[0] || cell === ends[1]) return true;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return (
      cell >= 0 &&
      cell < cells.length &&
      cells[cell] !== "#" &&
      cells[y * width + wrapped(x - time, width)] !== ">" &&
      cells[y * width + wrapped(x + time, width)] !== "<" &&
      cells[wrapped(y - time, height) * width + x] !== "v" &&
      cells[wrapped(y + time, height) * width + x] !== "^"
    );
  };
  const moves = [0, ...strides];
  let time = 0;
  for (let leg = 0; leg < (part === 2 ? 3 : 1); leg++) {
    for (let now = new Set([ends[leg % 2]]); !now.has(ends[1 - (leg % 2)]);) {
      const next = new Set();
      time++;
      for (const cell of now) for (const move of moves) if (isFree(cell + move, time)) next.add(cell + move);
      now = next;
    }
  }
  return time;
}

/** A state is a cell, a heading and a run. */
function crucible(text, part) {
  const { cells, width, height } = gridOf(text);
  const [fewest, most] = part === 2 ? [4, 10] : [1, 3];
  const moves = (state, reach) => {
    const [cell, heading, run] = [state >> 6, (state >> 4) & 3, state & 15];
    for (let turned = 0; turned < 4; turned++) {
      if (turned === (heading ^ 2) || (turned === heading ? run === most : run < fewest)) continue;
      const [x, y] = [(cell % width) + dx[turned], Math.floor(cell / width) + dy[turned]];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      reach((next << 6) | (turned << 4) | (turned === heading ? run + 1 : 1), cells.charCodeAt(next) - 48);
    }
  };
  const isGoal = (state) => state >> 6 === cells.length - 1 && (state & 15) >= fewest;
  return dijkstra(cells.length << 6, [1 << 4, 2 << 4], moves, isGoal).cost;
}

function reindeer(text, part) {
  const { cells, strides } = gridOf(text);
  const goal = cells.indexOf("E");
  const movesBy = (sign) => (state, reach) => {
    const next = (state >> 2) + sign * strides[state & 3];
    if (cells[next] !== "#") reach((next << 2) | (state & 3), 1);
    reach((state & ~3) | ((state + 1) & 3), 1000);
    reach((state & ~3) | ((state + 3) & 3), 1000);
  };
  const { least, cost } = dijkstra(
    4 * cells.length,
    [4 * cells.indexOf("S") + 1],
    movesBy(1),
    (state) => state >> 2 === goal,
  );
  if (part === 1) return cost;
  const onBest = new Set(
    [0, 1, 2, 3].map((heading) => 4 * goal + heading).filter((state) => least[state] === cost),
  );
  const backward = movesBy(-1);
  for (const state of onBest)
    backward(state, (before, step) => least[before] + step === least[state] && onBest.add(before));
  return new Set([...onBest].map((state) => state >> 2)).size;
}

function fallingPoints(text, part) {
  const lines = text.trimEnd().split("\n");
  const width = 73;
  const fallen = lines.map((line) => line.split(",").map(Number)).map(([x, y]) => (y + 1) * width + x + 1);
  const stepsAfter = (count) => {
    const cells = new Uint8Array(width * width).fill(1);
    for (let y = 1; y < width - 1; y++) cells.fill(0, y * width + 1, (y + 1) * width - 1);
    for (let index = 0; index < count; index++) cells[fallen[index]] = 1;
    return flood({ cells, strides: [-width, 1, width, -1] }, width + 1, 1).at(-width - 2);
  };
  if (part === 1) return stepsAfter(1024);
  let [open, blocked] = [0, lines.length];
  while (open + 1 < blocked) {
    const middle = (open + blocked) >> 1;
    if (stepsAfter(middle) < 0) blocked = middle;
    else open = middle;
  }
  return lines[blocked - 1];
}

export const plainSolutions = {
  "aoc-2016-24": numberedStops,
  "aoc-2019-18": allKeys,
  "aoc-2021-15": tiledRisk,
  "aoc-2022-24": valley,
  "aoc-2023-17": crucible,
  "aoc-2024-16": reindeer,
  "aoc-2024-18": fallingPoints,
  pacman,
};

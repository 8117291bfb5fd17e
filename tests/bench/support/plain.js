// What a careful programmer would write in JavaScript: typed arrays, made once, and a border of walls in place of
// checks on the bounds. Each search gives its cost and builds its path.

function padded({ width, height, cells }) {
  const pitch = width + 2;
  const costs = new Uint8Array(pitch * (height + 2));
  for (let y = 0; y < height; y++) costs.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * pitch + 1);
  return { pitch, costs, at: (x, y) => (y + 1) * pitch + x + 1 };
}

function pathTo(goal, start, parents) {
  const path = [goal];
  while (goal !== start) path.push((goal = parents[goal]));
  return path.reverse();
}

export function plainBfs(map) {
  const { pitch, costs, at } = padded(map);
  const unvisited = Int32Array.from(costs, (cost) => (cost > 0 ? -1 : 0));
  const parents = new Int32Array(costs.length);
  const queue = new Int32Array(costs.length);
  return ([x, y, toX, toY]) => breadthFirst(at(x, y), at(toX, toY), pitch, unvisited, parents, queue);
}

function breadthFirst(start, goal, pitch, unvisited, parents, queue) {
  parents.set(unvisited);
  parents[start] = queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = queue[head];
    if (here === goal) return pathTo(goal, start, parents).length - 1;
    if (parents[here - pitch] < 0) parents[(queue[tail++] = here - pitch)] = here;
    if (parents[here + 1] < 0) parents[(queue[tail++] = here + 1)] = here;
    if (parents[here + pitch] < 0) parents[(queue[tail++] = here + pitch)] = here;
    if (parents[here - 1] < 0) parents[(queue[tail++] = here - 1)] = here;
  }
  return Infinity;
}

/** A binary heap, with ties going to the cell nearest the goal. */
class Heap {
  size = 0;

  constructor(capacity) {
    this.keys = new Float64Array(capacity);
    this.items = new Int32Array(capacity);
  }

  push(key, item) {
    const { keys, items } = this;
    let hole = this.size++;
    for (let above; hole > 0 && keys[(above = (hole - 1) >> 1)] > key; hole = above) {
      keys[hole] = keys[above];
      items[hole] = items[above];
    }
    keys[hole] = key;
    items[hole] = item;
  }

  pop() {
    const { keys, items } = this;
    const first = items[0];
    const size = --this.size;
    const key = keys[size];
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = key;
    items[hole] = items[size];
    return first;
  }
}

function searchSpace(map, moves) {
  const { pitch, costs, at } = padded(map);
  const cells = () => new Int32Array(costs.length);
  const best = new Float64Array(costs.length);
  const heap = new Heap(moves * costs.length);
  return { pitch, costs, at, moves, best, parents: cells(), stamps: cells(), stamp: 0, heap };
}

/** With costs. A diagonal needs both cells beside it open. */
export function plainAstar(map, moves = 4) {
  const space = searchSpace(map, moves);
  return ([x, y, toX, toY]) => bestFirst(space.at(x, y), space.at(toX, toY), space);
}

const stepX = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
const stepY = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);

function bestFirst(start, goal, space) {
  const { pitch, costs, moves, best, parents, stamps, heap } = space;
  const open = (space.stamp += 2);
  const closed = open + 1;
  const goalY = (goal / pitch) | 0;
  const goalX = goal - goalY * pitch;
  const savedByDiagonal = moves === 4 ? 0 : 2 - Math.SQRT2;
  heap.size = best[start] = 0;
  heap.push(0, start);
  while (heap.size > 0) {
    const here = heap.pop();
    if (stamps[here] === closed) continue;
    if (here === goal) return pathTo(goal, start, parents) && best[goal];
    stamps[here] = closed;
    const y = (here / pitch) | 0;
    const x = here - y * pitch;
    for (let direction = 0; direction < moves; direction++) {
      const next = here + stepY[direction] * pitch + stepX[direction];
      if (costs[next] === 0 || stamps[next] === closed) continue;
      if (direction > 3 && (costs[here + stepX[direction]] === 0 || costs[next - stepX[direction]] === 0))
        continue;
      const cost = best[here] + (direction > 3 ? costs[next] * Math.SQRT2 : costs[next]);
      if (stamps[next] === open && best[next] <= cost) continue;
      stamps[next] = open;
      best[next] = cost;
      parents[next] = here;
      const across = Math.abs(x + stepX[direction] - goalX);
      const down = Math.abs(y + stepY[direction] - goalY);
      const estimate = across + down - Math.min(across, down) * savedByDiagonal;
      heap.push(cost + estimate * (1 + 1e-10), next);
    }
  }
  return Infinity;
}

/** Dijkstra's search from the goal over the whole map, with each cell's next step. It gives the start's cost. */
export function plainField(map, moves) {
  const space = searchSpace(map, moves);
  return ([x, y, toX, toY]) => spread(space.at(toX, toY), space)[space.at(x, y)];
}

function spread(goal, space) {
  const { pitch, costs, moves, best, parents, heap } = space;
  best.fill(Infinity);
  heap.size = best[goal] = 0;
  heap.push(0, goal);
  while (heap.size > 0) {
    const soFar = heap.keys[0];
    const here = heap.pop();
    if (soFar > best[here]) continue;
    for (let direction = 0; direction < moves; direction++) {
      const next = here + stepY[direction] * pitch + stepX[direction];
      const cost = soFar + (direction > 3 ? costs[here] * Math.SQRT2 : costs[here]);
      if (costs[next] === 0 || best[next] <= cost) continue;
      if (direction > 3 && (costs[here + stepX[direction]] === 0 || costs[next - stepX[direction]] === 0))
        continue;
      best[next] = cost;
      parents[next] = here;
      heap.push(cost, next);
    }
  }
  return best;
}

/** Both answers of a hill, by one search down from the top. It gives no paths. */
export function plainHill(text) {
  const pitch = text.indexOf("\n") + 1;
  const heights = new Int8Array(text.length + 2 * pitch);
  for (let index = 0; index < text.length; index++) heights[pitch + index] = text.charCodeAt(index);
  const start = pitch + text.indexOf("S");
  const top = pitch + text.indexOf("E");
  const lowest = (heights[start] = 97);
  heights[top] = 122;
  const steps = new Int32Array(heights.length);
  const queue = new Int32Array(heights.length);
  let part2 = null;
  queue[0] = top;
  steps[top] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const here = queue[head];
    const least = heights[here] - 1;
    const taken = steps[here];
    if (part2 === null && heights[here] === lowest) part2 = taken - 1;
    if (here === start) return { part1: taken - 1, part2 };
    if (heights[here - pitch] >= least && steps[here - pitch] === 0)
      steps[(queue[tail++] = here - pitch)] = taken + 1;
    if (heights[here + 1] >= least && steps[here + 1] === 0) steps[(queue[tail++] = here + 1)] = taken + 1;
    if (heights[here + pitch] >= least && steps[here + pitch] === 0)
      steps[(queue[tail++] = here + pitch)] = taken + 1;
    if (heights[here - 1] >= least && steps[here - 1] === 0) steps[(queue[tail++] = here - 1)] = taken + 1;
  }
  return { part1: null, part2 };
}

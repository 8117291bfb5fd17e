// The rules of `mazelab/game`, written again as plainly as they can be.
export function seeded(seed) {
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  return { below, pick: (items) => items[below(items.length)] };
}

export const moveRules = [4, 8, "8-cut", "8-any"];

export class Reference {
  constructor(rows, moves) {
    Object.assign(this, { rows, moves, width: rows[0].length, height: rows.length });
  }

  fits([x, y], size = 1) {
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) if (!this.rows[y + down]?.[x + across]) return false;
    }
    return true;
  }

  step([x, y], [toX, toY], size) {
    if (Math.max(Math.abs(toX - x), Math.abs(toY - y)) !== 1) return Infinity;
    if (!this.fits([x, y], size) || !this.fits([toX, toY], size)) return Infinity;
    if (x === toX || y === toY) return this.rows[toY][toX];
    const openBeside = this.fits([x, toY], size) + this.fits([toX, y], size);
    const needed = { 4: 3, 8: 2, "8-cut": 1, "8-any": 0 }[this.moves];
    return openBeside >= needed ? this.rows[toY][toX] * Math.SQRT2 : Infinity;
  }

  /** Rows of the least costs from the sources, or with `backward` to them. */
  costs(sources, size, backward = false) {
    const costs = this.rows.map((row) => row.map(() => Infinity));
    const queue = sources.filter((source) => this.fits(source, size));
    for (const [x, y] of queue) costs[y][x] = 0;
    for (const here of queue) {
      for (let index = 0; index < 9; index++) {
        const next = [here[0] + (index % 3) - 1, here[1] + Math.floor(index / 3) - 1];
        const cost =
          costs[here[1]][here[0]] + (backward ? this.step(next, here, size) : this.step(here, next, size));
        if (!(cost < costs[next[1]]?.[next[0]] * (1 - 1e-13))) continue;
        costs[next[1]][next[0]] = cost;
        queue.push(next);
      }
    }
    return costs;
  }

  /** What it costs to walk the cells, or Infinity if a step is illegal. */
  walk(cells, size) {
    return cells.slice(1).reduce((sum, cell, index) => sum + this.step(cells[index], cell, size), 0);
  }

  /** Whether the unit's body stays clear of walls, at many places along a straight line. */
  slides([x, y], [toX, toY], size) {
    const samples = 7 * Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let sample = 0; sample <= samples; sample++) {
      const [atX, atY] = [x + ((toX - x) * sample) / samples, y + ((toY - y) * sample) / samples];
      for (const roundX of [Math.floor, Math.ceil]) {
        for (const roundY of [Math.floor, Math.ceil])
          if (!this.fits([roundX(atX), roundY(atY)], size)) return false;
      }
    }
    return true;
  }
}

export const cellsOf = (points) =>
  Array.from({ length: points.length / 2 }, (_, at) => [points[2 * at], points[2 * at + 1]]);

export const isClose = (one, other) => one === other || Math.abs(one - other) <= 1e-9 * Math.min(one, other);

const palettes = [[1], [1], [1], [2.5], [1, 2, 3, 9], [0.1, 0.3, 7.77], [1, 1.0000001, 1000], [1e-6, 1, 1e7]];

/** Scattered walls, blocks and patches, at widths on both sides of the sizes of words and loads. */
export function randomWorld(random, { palette = random.pick(palettes), width, height } = {}) {
  width ??= random.pick([1, 2, 7, 9, 16, 31, 33, 53, 54, 55, 56, 57, 64, 65, 113]);
  height ??= 1 + random.below(18);
  if (random.below(3) === 0) [width, height] = [height, width];
  const wallsInHundred = random.pick([0, 1, 4, 15, 35]);
  const rows = Array.from({ length: height }, () => Array(width).fill(palette[0]));
  const paint = (cost, most) => {
    const [x, y, across, down] = [width, height, most, most].map(random.below);
    for (const row of rows.slice(y, y + down + 1)) row.fill(cost, x, x + across + 1);
  };
  for (let patches = 12; patches > 0; patches--) paint(random.pick(palette), 12);
  for (let blocks = random.below(8); blocks > 0; blocks--) paint(0, 6);
  for (let walls = (width * height * wallsInHundred) / 100; walls >= 1; walls--) paint(0, 1);
  const world = new Reference(rows, random.pick(moveRules));
  const anyCell = () => [random.below(width), random.below(height)];
  /** Mostly one at which the unit fits. */
  const place = (size) =>
    Array.from({ length: 6 }, anyCell).find((cell) => world.fits(cell, size)) ?? anyCell();
  return { world, palette, anyCell, place };
}

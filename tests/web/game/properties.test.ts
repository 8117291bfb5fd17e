import { expect, test } from "vitest";
import { createMap } from "../../../web/game/index.ts";
import { cellsOf, isClose, randomWorld, seeded } from "./reference.ts";

/** Calls `check` on many seeded maps, of which every other one is prepared. */
async function forMaps(seed, count, check, shape) {
  const random = seeded(seed);
  for (let round = 0; round < count; round++) {
    const { world, palette, anyCell, place } = randomWorld(random, shape);
    const map = await createMap(world.rows, { moves: world.moves });
    const size = random.pick([1, 1, 1, 2, 3]);
    if (round % 2 === 0) map.prepare({ size });
    function edit([x, y] = anyCell()) {
      world.rows[y][x] = world.rows[y][x] > 0 && random.below(3) > 0 ? 0 : random.pick(palette);
      map.set(x, y, world.rows[y][x]);
    }
    const ensure = (holds, what) =>
      holds || expect.fail(`round ${round}, moves ${world.moves}, size ${size}: ${what}`);
    check({ map, world, size, random, edit, ensure, anyCell, place: () => place(size) });
    map.dispose();
  }
}

function ensureBest({ world, size, ensure }, { found, cost, points }, from, to, best) {
  const cells = cellsOf(points);
  const query = `from ${from} to ${to}`;
  ensure(isClose(cost, best) && found === best < Infinity, `${query} costs ${cost}, not ${best}`);
  if (!found) return ensure(cells.length === 0, `${query} has points`);
  ensure(`${cells[0]} ${cells.at(-1)}` === `${from} ${to}`, `${query} has other ends`);
  ensure(isClose(world.walk(cells, size), best), `${query} walks ${world.walk(cells, size)}, not ${best}`);
}

function ensureBestPaths(trial, count) {
  const { map, world, size, place } = trial;
  const from = place();
  const costs = world.costs([from], size);
  for (const to of Array.from({ length: count }, place)) {
    ensureBest(trial, map.path(from, to, { size }), from, to, costs[to[1]][to[0]]);
  }
}

test("paths are legal and shortest, before and after edits", () =>
  forMaps(1, 160, (trial) => {
    for (let frame = 0; frame < 5; frame++) {
      ensureBestPaths(trial, 12);
      for (let edits = trial.random.pick([1, 1, 2, 20]); edits > 0; edits--) trial.edit();
    }
  }));

test("paths stay shortest through a long run of doors and digging", () =>
  forMaps(
    2,
    6,
    (trial) => {
      const doors = Array.from({ length: 8 }, trial.anyCell);
      trial.map.prepare({ size: trial.size });
      for (let frame = 0; frame < 100; frame++) {
        trial.edit(trial.random.pick(doors));
        for (let edits = trial.random.below(12); edits > 0; edits--) trial.edit();
        trial.map.prepare({ size: trial.size });
        ensureBestPaths(trial, 20);
      }
    },
    { palette: [1], width: 40, height: 30 },
  ));

test("a first cost that differs, and a cheaper one, are heeded by a prepared map", () =>
  forMaps(
    3,
    40,
    (trial) => {
      const { map, world, size, place } = trial;
      map.prepare({ size });
      const [x, y] = place();
      for (const cost of [5, 0.01, 1, 0, 3]) {
        map.set(x, y, (world.rows[y][x] = cost));
        map.prepare({ size });
        ensureBestPaths(trial, 8);
      }
    },
    { palette: [1] },
  ));

test("a few dear cells are heeded by a map that was prepared without them", () =>
  forMaps(
    10,
    30,
    (trial) => {
      const { map, world, size, random, place } = trial;
      map.prepare({ size });
      for (let frame = 0; frame < 12; frame++) {
        const [x, y] = place();
        map.set(x, y, (world.rows[y][x] = random.pick([1.5, 9, 9, 0])));
        ensureBestPaths(trial, 12);
      }
    },
    { palette: [1], width: 24, height: 16 },
  ));

test("slices of searches and of preparation, with edits between them, give the answer for the map as it is", () =>
  forMaps(4, 120, (trial) => {
    const { map, world, size, random, place } = trial;
    const [from, to] = [place(), place()];
    const search = map.begin(from, to, { size });
    let path;
    for (let edits = 3; !path; path = search.advance(1 + random.below(40))) {
      if (edits-- > 0) trial.edit();
      map.prepare({ size, budget: 20 });
    }
    ensureBest(trial, path, from, to, world.costs([from], size)[to[1]][to[0]]);
    for (let slices = 0; !map.prepare({ size, budget: 100 }); slices++)
      if (slices % 3 === 0 && slices < 60) trial.edit();
    ensureBestPaths(trial, 10);
  }));

test("a field has the cost to the nearest goal, and leads there", () =>
  forMaps(5, 80, ({ map, world, size, random, edit, ensure, place }) => {
    const goals = Array.from({ length: 1 + random.below(4) }, place);
    const sliced = map.beginField(goals, { size });
    if (sliced.advance(1) === undefined) edit();
    const field = map.field(goals, { size });
    while (!sliced.advance(30));
    expect(sliced.advance(1).costs).toEqual(field.costs);
    world.costs(goals, size, true).forEach((row, y) =>
      row.forEach((best, x) => {
        ensure(isClose(field.costAt(x, y), best), `${x},${y} costs ${field.costAt(x, y)}, not ${best}`);
        const next = field.next(x, y);
        if (best === 0 || best === Infinity) ensure(next === null, `${x},${y} leads on`);
        else
          ensure(
            isClose(world.step([x, y], next, size) + field.costAt(...next), best),
            `${x},${y} leads astray`,
          );
      }),
    );
  }));

test("nearest ends at the reachable cell nearest to the goal, and of several at the cheapest", () =>
  forMaps(6, 120, (trial) => {
    const { map, world, size, random, ensure, place } = trial;
    const from = place();
    const reached = world
      .costs([from], size)
      .flatMap((row, y) => row.flatMap((cost, x) => (cost < Infinity ? [{ x, y, cost }] : [])));
    for (let query = 0; query < 6 && reached.length > 0; query++) {
      const to = [random.below(world.width + 6) - 3, random.below(world.height + 6) - 3];
      const away = ({ x, y }) => (x - to[0]) ** 2 + (y - to[1]) ** 2;
      const best = reached.reduce((one, other) =>
        (away(other) - away(one) || other.cost - one.cost) < 0 ? other : one,
      );
      const path = map.path(from, to, { size, nearest: true });
      const [x, y] = path.points.slice(-2);
      ensure(away({ x, y }) === away(best), `to ${to} ends at ${x},${y}`);
      expect(path).toMatchObject(
        away(best) === 0 ? { found: true, status: "found" } : { found: false, status: "nearest" },
      );
      ensureBest(trial, { ...path, found: true }, from, [x, y], best.cost);
    }
  }));

test("a smooth path has clear sight and room for the unit, and is never dearer", () =>
  forMaps(7, 160, ({ map, world, size, ensure, place }) => {
    for (let query = 0; query < 5; query++) {
      const [from, to] = [place(), place()];
      const [plain, smooth] = [false, true].map((smooth) => map.path(from, to, { size, smooth }));
      ensure(smooth.found === plain.found && smooth.cost <= plain.cost, `from ${from} to ${to} is dearer`);
      if (!plain.found) continue;
      const waypoints = cellsOf(smooth.points);
      expect([waypoints[0], waypoints.at(-1)]).toEqual([from, to]);
      let cost = 0;
      waypoints.slice(1).forEach((end, index) => {
        const start = waypoints[index];
        const [across, down] = [end[0] - start[0], end[1] - start[1]];
        const steps = Math.max(Math.abs(across), Math.abs(down));
        const cells = Array.from({ length: steps + 1 }, (_, step) => [
          start[0] + Math.round((across * step) / steps),
          start[1] + Math.round((down * step) / steps),
        ]);
        const cutsCorners = typeof world.moves === "string" && Math.abs(across) === Math.abs(down);
        ensure(map.sees(start, end), `${start} does not see ${end}`);
        ensure(
          cutsCorners ? world.walk(cells, size) < Infinity : world.slides(start, end, size),
          `no room from ${start} to ${end}`,
        );
        for (const [x, y] of cells.slice(1)) cost += (world.rows[y][x] * Math.hypot(across, down)) / steps;
      });
      ensure(isClose(cost, smooth.cost), `from ${from} to ${to} costs ${cost}, not ${smooth.cost}`);
    }
  }));

test("sight is the same both ways, clear where no wall touches the line, and blocked where it enters one", () =>
  forMaps(8, 60, ({ map, world, ensure, anyCell }) => {
    for (let query = 0; query < 30; query++) {
      const [[x, y], [toX, toY]] = [anyCell(), anyCell()];
      const reach = Math.abs(toX - x) + Math.abs(toY - y);
      let clearance = Infinity;
      for (let row = Math.min(y, toY); row <= Math.max(y, toY); row++) {
        for (let column = Math.min(x, toX); column <= Math.max(x, toX); column++) {
          const side = Math.abs((column - x) * (toY - y) - (row - y) * (toX - x));
          if (!world.rows[row][column]) clearance = Math.min(clearance, reach === 0 ? -1 : 2 * side - reach);
        }
      }
      const sees = map.sees([x, y], [toX, toY]);
      ensure(sees === map.sees([toX, toY], [x, y]), `${x},${y} and ${toX},${toY} differ`);
      if (clearance !== 0 || typeof world.moves === "number")
        ensure(sees === clearance > 0, `from ${x},${y} to ${toX},${toY}`);
    }
  }));

// Scattered walls leave a core too dense to contract, which is crossed with landmarks.
test.each([4, 8])(
  "a large prepared map of scattered walls agrees with an unprepared one through edits, moves %s",
  async (moves) => {
    const { below } = seeded(9);
    const cells = Uint8Array.from({ length: 200 * 200 }, () => (below(7) === 0 ? 0 : 1));
    const [prepared, plain] = await Promise.all([1, 2].map(() => createMap(cells, { width: 200, moves })));
    for (let frame = 0; frame < 30; frame++) {
      prepared.prepare();
      const ends = Array.from({ length: 4 * 20 }, () => below(200));
      const { costs, points } = prepared.paths(ends);
      expect(costs).toEqual(plain.paths(ends).costs);
      for (const [x, y] of [
        points.slice(20),
        points.slice(-40),
        [below(200), below(200)],
        [below(200), below(200)],
      ]) {
        for (const map of [prepared, plain]) map.set(x, y, 1 - map.get(x, y));
      }
    }
  },
);

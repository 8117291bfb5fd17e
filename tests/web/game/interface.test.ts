import { describe, expect, test } from "vitest";
import { createMap } from "../../../web/game/index.ts";

const rows = [
  [1, 1, 1, 0, 1],
  [1, 0, 5, 0, 1],
  [1, 1, 1, 0, 1],
];
const openField = (side) => createMap(new Uint8Array(side * side).fill(1), { width: side, moves: 8 });
const pillars = (side, cost = (_index) => 1) =>
  createMap(
    Float32Array.from({ length: side * side }, (_, index) =>
      index % 7 === 3 && index % (2 * side) < side ? 0 : cost(index),
    ),
    { width: side, moves: 8 },
  );

describe("createMap", () => {
  test.each([
    ["rows", rows, {}],
    ["typed rows", rows.map((row) => Uint8Array.from(row)), {}],
    ["a flat array", rows.flat(), { width: 5 }],
    ["a typed array", Float32Array.from(rows.flat()), { width: 5, moves: "4" }],
    ["Infinity for a wall", rows.map((row) => row.map((cost) => cost || Infinity)), {}],
  ])("takes %s", async (_name, costs, options) => {
    const map = await createMap(costs, options);
    expect(map.path([2, 0], [2, 2])).toEqual({
      found: true,
      status: "found",
      cost: 6,
      points: expect.any(Int32Array),
    });
    expect([map.width, map.height, map.get(2, 1), map.get(3, 1), map.get(9, 9)]).toEqual([5, 3, 5, 0, 0]);
  });

  test.each([
    [[], {}, /needs costs/],
    [undefined, {}, /needs costs/],
    ["1101", { width: 2 }, /needs costs/],
    [[[]], {}, /at least one row and one column/],
    [[1, 1, 1], {}, /need a width/],
    [[1, 1, 1], { width: 2 }, /3 costs do not make rows of 2/],
    [[[1, 1], [1]], {}, /row 1 has 1 costs, not 2/],
    [[[1, -1]], {}, /the cost at \(1, 0\) must be 0 for a wall/],
    [[[1], [undefined]], {}, /the cost at \(0, 1\)/],
    [rows, 8, /options go in an object/],
    [rows, { moves: 6 }, /moves must be one of 4, 8/],
    [{ length: 5000 * 5000 }, { width: 5000 }, /over the limit/],
  ])("refuses %j with %j", async (costs, options, message) => {
    await expect(createMap(costs, options)).rejects.toMatchObject({
      name: "MazelabError",
      message: expect.stringMatching(message),
    });
  });
});

describe("into", () => {
  const ends = [
    [0, 0, 2, 0],
    [1, 1, 0, 0],
    [4, 0, 4, 1],
  ];

  test.each([0, 5, 6, 9, 10, 64])(
    "of %i numbers holds the points that fit, and loses none",
    async (length) => {
      const map = await createMap(rows);
      const into = new Int32Array(length);
      const path = map.path([0, 0], [2, 0], { into });
      expect([[...path.points], path.points.buffer === into.buffer]).toEqual([
        [0, 0, 1, 0, 2, 0],
        length >= 6,
      ]);
      const batch = map.paths(ends, { into });
      map.paths(ends.toReversed());
      expect([batch, batch.points.buffer === into.buffer]).toEqual([map.paths(ends), length >= 10]);
    },
  );

  test("must be an array that holds any cell", async () => {
    const map = await createMap(rows);
    expect(() => map.path([0, 0], [2, 0], { into: new Uint8Array(9) })).toThrow("into must be an Int32Array");
  });
});

describe("a bad query", () => {
  test.each([
    [[1, 1], [0, 0], "start-blocked"],
    [[0, 0], [1, 1], "goal-blocked"],
    [[-1, 0], [0, 0], "start-off-map"],
    [[0.5, 0], [0, 0], "start-off-map"],
    [[0, 0], [2 ** 32, 0], "goal-off-map"],
    [[0, 0], undefined, "goal-off-map"],
    [[0, 0], [4, 0], "no-way"],
  ])("from %j to %j says %s", async (from, to, status) => {
    const failure = { found: false, status, cost: Infinity, points: new Int32Array() };
    const map = await createMap(rows);
    expect([map.path(from, to), map.begin(from, to).advance(1000)]).toEqual([failure, failure]);
  });

  test("fails by itself, and not its batch", async () => {
    const map = await createMap(rows);
    const queries = [
      [0, 0, 1, 0],
      [1, 1, 0, 0],
      [0, NaN, 0, 0],
      [4, 2, 4, 2],
    ];
    for (const ends of [
      queries,
      Float64Array.from(queries.flat()),
      queries.map((query) => [query.slice(0, 2), query.slice(2)]),
    ]) {
      expect(map.paths(ends)).toEqual({
        costs: Float64Array.of(1, Infinity, Infinity, 0),
        points: Int32Array.of(0, 0, 1, 0, 4, 2),
        offsets: Uint32Array.of(0, 4, 4, 4, 6),
      });
    }
    expect(
      map
        .field([
          [1, 1],
          [9, 9],
          [0, 0],
        ])
        .costAt(2, 0),
    ).toBe(2);
    expect(map.field([]).costAt(0, 0)).toBe(Infinity);
    expect(map.path([0, 0], [0, 0], { size: 1e12 }).status).toBe("start-blocked");
  });
});

test("a cell may be an object with x and y", async () => {
  const map = await createMap(rows, null);
  map.prepare(null);
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 2, y: 2 },
  ];
  expect([
    map.path(from, to).cost,
    map.paths([[from, to]]).costs[0],
    map.begin(from, to).advance(1000).cost,
    map.field([to]).costAt(0, 0),
    map.sees(from, { x: 2, y: 0 }),
  ]).toEqual([4, 4, 4, 4, true]);
});

test.each([
  [null],
  [undefined],
  [[]],
  [[0, 0, 1]],
  [[[0, 0], null]],
  [[undefined, [0, 0]]],
  [[[0], [1, 0]]],
  ["0010"],
  [0],
  [NaN],
  [{}],
])("the entry %j fails alone, wherever it stands", async (entry) => {
  const map = await createMap(rows);
  expect([
    ...map.paths([
      entry,
      [0, 0, 1, 0],
      entry,
      [
        [0, 0],
        [2, 0],
      ],
    ]).costs,
  ]).toEqual([Infinity, 1, Infinity, 2]);
  expect(map.field([null, [1], [0, 0]]).costAt(2, 0)).toBe(2);
});

test("a mistake in the program throws, any number of times, and leaves the map whole", async () => {
  const map = await createMap(rows);
  expect(() => map.path([0, 0], [0, 0], { size: 0 })).toThrow(/size must be/);
  expect(() => map.paths([0, 0, 1])).toThrow(/four numbers for each path/);
  expect(() => map.begin([0, 0], [0, 0]).advance(0)).toThrow(/budget/);
  expect(() => map.set(5, 0, 1)).toThrow("(5, 0) is off the map");
  expect(() => map.set(0.5, 0, 1)).toThrow("(0.5, 0) is not a cell");
  expect(() => map.set("0", 0, 1)).toThrow("must be numbers");
  expect(() => map.set(0, 1, null)).toThrow("the cost at (0, 1) must be");
  for (const call of [() => map.prepare(2), () => map.field([[0, 0]], 2), () => map.path([0, 0], [1, 0], 2)])
    expect(call).toThrow("options go in an object");
  for (let round = 0; round < 3000; round++) expect(() => map.set(0, 0, NaN)).toThrow();
  expect(map.path([0, 0], [2, 2]).cost).toBe(4);
});

test("results stay whole after later queries, edits and disposal", async () => {
  const map = await openField(300);
  const [path, batch, field] = [
    map.path([0, 0], [2, 0]),
    map.paths([0, 0, 299, 0, 0, 0, 0, 299, 5, 5, 6, 6]),
    map.field([299, 299]),
  ];
  map.set(298, 298, 7);
  map.prepare();
  map.paths([9, 9, 200, 100]);
  map.dispose();
  expect([...path.points, batch.points[598], ...batch.points.slice(-4)]).toEqual([
    0, 0, 1, 0, 2, 0, 299, 5, 5, 6, 6,
  ]);
  expect([field.next(297, 297), field.next(299, 299), field.next(300, 0), field.costAt(-1, 1)]).toEqual([
    [298, 298],
    null,
    null,
    Infinity,
  ]);
  expect(() => map.path([0, 0], [1, 1])).toThrow(/disposed/);
});

test("on open ground a smooth path is one line", async () => {
  const { cost, points } = (await openField(60)).path([0, 0], [40, 30], { smooth: true, size: 3 });
  expect([cost, ...points]).toEqual([50, 0, 0, 40, 30]);
});

describe("slices", () => {
  const count = (isDone) => {
    let slices = 1;
    while (!isDone()) slices++;
    return slices;
  };

  test.each([
    ["equal costs", () => 1],
    ["costs that differ", (index) => 1 + (index % 5)],
  ])("are as many as the budget is small, with %s", async (_name, cost) => {
    const slicesFor = async (budget) => {
      const map = await pillars(120, cost);
      const [search, field] = [map.begin([0, 1], [119, 71]), map.beginField([[0, 1]])];
      return [
        count(() => search.advance(budget)),
        count(() => field.advance(budget)),
        count(() => map.prepare({ budget })),
      ];
    };
    const [small, large] = [await slicesFor(40), await slicesFor(1000)];
    small.forEach((slices, index) => expect(slices).toBeGreaterThan(4 * large[index]));
  });

  test("of many searches may come in any order, with other calls between and some never finished", async () => {
    const map = await pillars(60, (index) => 1 + (index % 5));
    const goals = Array.from({ length: 20 }, (_, index) => [3 * index, 59]);
    const [forgotten, cancelled] = [1, 2].map(() => map.begin([59, 59], [0, 1]));
    cancelled.advance(1);
    cancelled.cancel();
    forgotten.advance(1);
    const searches = goals.map((goal) => map.begin([0, 1], goal));
    while (searches.filter((search) => !search.advance(50)).length > 0) map.path([1, 1], [9, 9]);
    expect(searches.map((search) => search.advance(1))).toEqual(goals.map((goal) => map.path([0, 1], goal)));
    expect(() => cancelled.advance(1)).toThrow(/cancelled/);
  });

  test.each([
    ["a path", (map) => map.begin([0, 0], [2, 0]), ({ cost }) => cost],
    ["a field", (map) => map.beginField([[2, 0]]), (field) => field.costAt(0, 0)],
  ])("of %s that another's budget finished start again after an edit", async (_name, begin, costOf) => {
    const map = await createMap(rows);
    const [first, second] = [begin(map), begin(map)];
    expect(first.advance(1)).toBeUndefined();
    expect(costOf(second.advance(Infinity))).toBe(2);
    map.set(1, 0, 0);
    expect([first, second].map((work) => costOf(work.advance(Infinity)))).toEqual([10, 2]);
  });

  test("show that a few dear cells slow only the paths that meet them", async () => {
    const map = await pillars(120);
    const slicesTo = (goal) => {
      const search = map.begin([0, 1], goal);
      return count(() => search.advance(20));
    };
    map.prepare();
    map.set(119, 71, 4);
    expect(slicesTo([119, 69])).toBe(1);
    expect(slicesTo([119, 71])).toBeGreaterThan(3);
  });

  test("show that a dear first cell is one of the few", async () => {
    const map = await createMap(
      Float32Array.from({ length: 120 * 120 }, (_, cell) => (cell === 0 ? 4 : 1)),
      { width: 120 },
    );
    map.prepare();
    const search = map.begin([0, 1], [119, 119]);
    expect(count(() => search.advance(20))).toBe(1);
  });

  test.each([
    ["a door that swings", (map) => [0, 1].forEach((cost) => map.set(0, 1, cost))],
    ["ground that gets dearer", (map, round) => map.set(round % 200, Math.floor(round / 200), 5)],
  ])("of a preparation come to an end beside %s", async (_name, edit) => {
    const map = await createMap(
      Float32Array.from({ length: 200 * 200 }, (_, cell) => 1 + (cell % 3)),
      { width: 200 },
    );
    let round = 0;
    while (!map.prepare({ budget: 500 }) && round < 7000) edit(map, round++);
    expect(round).toBeGreaterThan(512);
    expect(round).toBeLessThan(7000);
  });

  test("show that one batch does not take on a whole preparation", async () => {
    const map = await pillars(120);
    map.prepare();
    map.set(119, 71, 4);
    map.paths(Array.from({ length: 500 }, () => [0, 1, 1, 1]));
    expect(map.prepare({ budget: 1 })).toBe(false);
  });

  test("show that a prepared map needs less work, and again after a door with no call of prepare", async () => {
    const map = await pillars(120);
    const slices = () =>
      count(
        (
          (search) => () =>
            search.advance(20)
        )(map.begin([0, 1], [119, 71])),
      );
    expect(slices()).toBeGreaterThan(3);
    map.prepare();
    expect(slices()).toBe(1);
    map.set(60, 61, 0);
    for (let query = 0; query < 300; query++) map.path([0, 1], [119, 71]);
    expect(slices()).toBe(1);
  });
});

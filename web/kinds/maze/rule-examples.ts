import type { Example } from "../../ui/kind.ts";

const vault = `###################
#a....#...b...#..!#
#####.#.#####.#.###
#.....#.......#...#
#.########A######C#
#........@........#
#.########B######.#
#.....#.......#...#
#####.#.#####.#.###
#.....#...c...#...#
###################`;

const stairs = `.................
.###############.
S..#############.
#....###########.
###....#########.
#####....#######.
#######....#####.
#########....###.
###########.....E`;

const causeway = `###############
555555555555555
33..333333..333
S.............E
333333..3333333
555555555555555
###############`;

const yard = `##...........
##...........
##..##..##...
##..##..##...
S............
##.##########
##.##########
##..........E`;

const keep = `...................
.#################.
.#...............#.
.#.######.######.#.
.#.#...........#.#.
S#.#.#########.#...
.#.#.#...E...#.#.#.
.#.#.####.####.#.#.
.#.#...........#.#.
.#.#############.#.
.#...............#.
.#################.
...................`;

const village = `*........#.......*
.###.###.#.###.##.
.###.###...###.##.
.....*.....###....
.###.###.#.....##.
.###.###@#.###.##.
.........#.###*...
.##.####.......##.
*##.####.#.###.##.
.........#.......*`;

/** Each lane is a row, with the way that its traffic goes and the columns in which it sets out. */
function traffic(lanes: [row: number, way: string, columns: number[]][]): string {
  return lanes.flatMap(([y, way, columns]) => columns.map((x) => `hazard ${way} at (${x}, ${y})`)).join("\n");
}

const road = `######E#####
............
............
###.####.###
............
............
#####S######
${traffic([
  [1, "west", [0, 1, 2, 4, 5, 8, 9, 10]],
  [2, "west", [1, 2, 3, 6, 7, 8, 11]],
  [4, "east", [0, 1, 2, 5, 6, 7, 9]],
  [5, "east", [2, 3, 4, 7, 8, 10, 11]],
])}`;

const ford = `###.....###
###.....###
S.........E
###.....###
###.....###
hazard south at (3, 1)
hazard south at (3, 4)
hazard north at (4, 0)
hazard north at (4, 1)
hazard south at (5, 3)
hazard south at (5, 4)
hazard north at (6, 2)
hazard north at (6, 4)
hazard south at (7, 0)
hazard south at (7, 1)`;

const diamonds = `.......#.......
......#.#......
.....#...#.....
....#..#..#....
...#..#.#..#...
S.#..#.E.#..#..
...#..#.#..#...
....#..#..#....
.....#...#.....
......#.#......
.......#.......`;

const terrainCosts: Record<string, number> = { ".": 2, "=": 0.5, "~": 40, "^": 7 };

const valleyMap = `...^^^.~~.====.
.====^.~~.=..=.
.=..=======^^=.
.=^^...~~.^^^=.
==^^^..~~..^^==
..^^..~~~...^^.
......~~.......`.split("\n");

const valley = [
  ...valleyMap.map((row, y) => (y === 4 ? `S${".".repeat(row.length - 2)}E` : ".".repeat(row.length))),
  "costs:",
  ...valleyMap.map((row) => [...row].map((sign) => terrainCosts[sign]).join(" ")),
].join("\n");

/** A small maze for each rule. Only the gallery fetches them. */
export const ruleExamples: Example[] = [
  {
    title: "The vault",
    blurb: "Each key opens its door. The same corridor is a new state with every key in hand.",
    source: vault,
  },
  {
    title: "The stairs",
    blurb: "When each turn costs 6, the long way round is the cheaper.",
    source: stairs,
    options: { turnCost: 6, facing: "east" },
  },
  {
    title: "The causeway",
    blurb: "With three in a line at most, the cheap road must be left again and again.",
    source: causeway,
    options: { maxRun: 3 },
  },
  {
    title: "A long lorry",
    blurb: "It needs three in a line before it can turn, so it has to go round the block.",
    source: yard,
    options: { minRun: 3 },
  },
  {
    title: "The keep",
    blurb: "Three rings of wall, and a hammer that is good for one. Which would you break?",
    source: keep,
    options: { breaks: 1 },
  },
  {
    title: "The post round",
    blurb: "Six stops in any order, and home again.",
    source: village,
    options: { roundTrip: true },
  },
  {
    title: "Across the road",
    blurb: "The traffic moves when you do. Sometimes the best move is to wait.",
    source: road,
    extras: { slice: "move:11" },
  },
  {
    title: "The ford",
    blurb: "Over, back and over again, between logs that never stop.",
    source: ford,
    options: { legs: 3 },
  },
  {
    title: "Through the cracks",
    blurb: "Only a diagonal that ignores corners gets in. Here it costs 3.",
    source: diamonds,
    options: { moves: "8-any", diagonalCost: 3 },
  },
  {
    title: "Road and river",
    blurb: "A cost may be any number: half on the road, forty in the water.",
    source: valley,
    options: { algorithm: "astar" },
  },
];

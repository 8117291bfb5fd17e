import type { Example } from "../../ui/kind.ts";

const cup = `.............................
.............................
.............................
..........##########.........
...................#.........
...................#.........
...................#.........
...................#.........
..S................#......E..
...................#.........
...................#.........
...................#.........
...................#.........
..........##########.........
.............................
.............................
.............................`;

const marsh = `............
....3333....
...355553...
S..359953..E
...355553...
...3####3...
....3##3....
....3333....`;

const moat = `.....................
..........#######....
.........##.....##...
..S......#...E...#...
.........##.....##...
....###...#######....
......#..............
.....................`;

export const examples: Example[] = [
  {
    title: "A maze with loops",
    blurb: "Draw a wall across the path, and watch it find another.",
    source: { generator: "backtracker", width: 51, height: 35, seed: 22, braid: 0.3 },
    options: { algorithm: "astar" },
  },
  {
    title: "The cup",
    blurb: "Greedy search rushes in and pays for it. A* looks in, and goes round.",
    source: cup,
    options: { moves: "8" },
    mode: "race",
    extras: {
      race: [
        { algorithm: "dijkstra" },
        { algorithm: "astar" },
        { algorithm: "greedy" },
        { algorithm: "jps" },
      ],
    },
  },
  {
    title: "Round the marsh",
    blurb: "Small enough to read g, h and f in every cell, step by step.",
    source: marsh,
    options: { algorithm: "astar" },
    overlays: ["numbers", "parents"],
    step: 9,
  },
  {
    title: "Where A* gains little",
    blurb: "In a winding maze the estimate misleads, and A* works nearly as hard as Dijkstra.",
    source: { generator: "backtracker", width: 61, height: 31, seed: 3 },
    mode: "race",
  },
  {
    title: "Rough country",
    blurb: "With entry costs, the contours of distance bend round dear ground.",
    source: { generator: "terrain", width: 120, height: 80, seed: 5 },
    options: { algorithm: "dijkstra", moves: "8" },
    overlays: ["distance"],
  },
  {
    title: "Caves",
    blurb: "Jump points cross open ground while expanding almost nothing.",
    source: { generator: "caves", width: 140, height: 96, seed: 2 },
    options: { algorithm: "jps", moves: "8" },
  },
  {
    title: "Rooms",
    blurb: "There is seldom one shortest path. Here are all of them.",
    source: { generator: "rooms", width: 71, height: 47, seed: 4, braid: 0.4 },
    options: { algorithm: "bidirectional" },
    overlays: ["shortest"],
  },
  {
    title: "No way in",
    blurb: "See how near you can get, then erase one wall.",
    source: moat,
    options: { algorithm: "bfs" },
  },
  {
    title: "A million cells",
    blurb: "Zoom in, draw, and scrub through the search.",
    source: { generator: "caves", width: 1024, height: 1024, seed: 1 },
    options: { algorithm: "astar", moves: "8" },
  },
];

import type { Example } from "../../ui/kind.ts";

/** Nodes as "name h x y" and edges as "from to cost", each with commas between, in the graph's own text. */
function graphText(arrow: string, nodes: string, edges: string): string {
  const [places, roads] = [nodes, edges].map((list) => list.split(/,\s+/).map((item) => item.split(" ")));
  const named = (start: string): string => places.find(([name]) => name.startsWith(start))![0];
  return [
    ...roads.map(([from, to, cost]) => `${named(from)} ${arrow} ${named(to)} ${cost}`),
    ...places.flatMap(([name, h, x, y]) => [`h(${name}) = ${h}`, `at(${name}) = ${x}, ${y}`]),
    `start = ${places[0][0]}`,
    `goal = ${places[1][0]}`,
  ].join("\n");
}

export const examples: Example[] = [
  {
    title: "The roads of Romania",
    blurb: "Russell and Norvig's map. h is the straight line to Bucharest.",
    options: { algorithm: "astar" },
    source: graphText(
      "--",
      `Arad 366 0 5.2, Bucharest 0 12.6 13.2, Craiova 160 6.4 16.2, Drobeta 242 1.6 16.2, Eforie 161 17.6 16.2,
      Fagaras 176 9.4 5.8, Giurgiu 77 11.2 16.2, Hirsova 151 17.6 13, Iasi 226 15.4 2.8, Lugoj 244 2.6 11,
      Mehadia 241 1.6 13.6, Neamt 234 11.6 1, Oradea 380 4.2 0, Pitesti 100 8.6 11.2, Rimnicu 193 5.6 8.8,
      Sibiu 253 4.8 5.6, Timisoara 329 0.4 8.2, Urziceni 80 15.4 10.2, Vaslui 199 17.2 6.4, Zerind 374 1 2.2`,
      `A Z 75, A S 140, A T 118, Z O 71, O S 151, T L 111, L M 70, M D 75, D C 120, C R 146, C P 138, S F 99, S R 80,
      R P 97, F B 211, P B 101, B G 90, B U 85, U H 98, H E 86, U V 142, V I 92, I N 87`,
    ),
  },
  {
    title: "An estimate that is too high",
    blurb: "h makes A look far from the goal, so A* ends by the dearer way.",
    options: { algorithm: "astar" },
    source: graphText("->", "S 4 0 2, G 0 9 2, A 9 4.5 0, B 3 4.5 4", "S A 2, A G 3, S B 3, B G 4"),
  },
  {
    title: "A* must reopen",
    blurb: "h never overestimates, yet A* misses the best way unless it may expand C again.",
    options: { algorithm: "astar" },
    source: graphText(
      "->",
      "S 2 0 2, G 0 11 2, A 5 3.5 0, B 1 3.5 4, C 1 7 2",
      "S A 1, S B 2, A C 1, B C 2, C G 4",
    ),
  },
  {
    title: "A map of roads",
    blurb: "Generated: h is the straight line to the goal, which no road can beat.",
    source: { generator: "roads", width: 5, height: 3, seed: 1 },
  },
];

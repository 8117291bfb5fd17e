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
      `Arad 366 0 4.6, Bucharest 0 15.6 11.8, Craiova 160 8.2 14.4, Drobeta 242 3.2 14.4, Eforie 161 23 14.4,
      Fagaras 176 11 5.2, Giurgiu 77 13.4 14.6, Hirsova 151 23 11.2, Iasi 226 19.4 2.6, Lugoj 244 3.6 9.2,
      Mehadia 241 3.2 11.8, Neamt 234 15.4 1, Oradea 380 4.4 0, Pitesti 100 11.4 10.2, Rimnicu 193 7.4 8,
      Sibiu 253 5.8 5, Timisoara 329 0 7.8, Urziceni 80 19 10, Vaslui 199 21.4 6, Zerind 374 1.2 1.8`,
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

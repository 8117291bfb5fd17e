// Beside the general libraries, which take milliseconds a query and so are asked few.
import { mazelab, ngraph, pathfinding } from "./support/contenders.js";
import { engine, largeMaps, using } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";
import { checkCosts, race } from "./support/race.js";

const jumpPoints = (map, moves) => pathfinding(map, { finder: "JumpPointFinder", moves });

function manyQueries(map) {
  let ours;
  const preparing =
    cpuTime(() => (ours = mazelab(map, { moves: 8, prepared: true, readsPath: true }))) / 1000;
  const times = race(map, { rounds: 2, perRound: 150 }, { mazelab: ours, pathfinding: jumpPoints(map, 8) });
  ours.puzzle.dispose();
  return { "preparing (ms)": preparing, ...times, ratio: times.pathfinding / times.mazelab };
}

function firstAnswer(map) {
  const queries = map.queries(9);
  const [ours, theirs] = [[], []];
  const times = medians(queries.length, {
    mazelab(round) {
      const [x, y, toX, toY] = queries[round];
      const solve = (puzzle) => puzzle.solve({ moves: 8, from: [x, y], to: [toX, toY] });
      return cpuTime(() => {
        const { cost, path } = using(engine.open(map.text), solve);
        ours.push(path.length > 0 ? cost : Infinity);
      });
    },
    pathfinding: (round) => cpuTime(() => theirs.push(jumpPoints(map, 8).ask(queries[round]))),
  });
  checkCosts(`On ${map.name}, pathfinding`, theirs, ours);
  return { ...times, ratio: times.pathfinding / times.mazelab };
}

function unprepared(map, moves) {
  const makers = {
    "mazelab jps": () => mazelab(map, { algorithm: "jps", moves, readsPath: true }),
    "pathfinding JPS": () => jumpPoints(map, moves),
    "pathfinding A*": () => pathfinding(map, { finder: "AStarFinder", moves }),
    "ngraph.path": () => ngraph(map, { moves }),
  };
  const [contenders, setUp] = [{}, {}];
  for (const [name, make] of Object.entries(makers))
    setUp[name] = cpuTime(() => (contenders[name] = make())) / 1000;
  const times = race(map, { rounds: 2, perRound: 5 }, contenders);
  contenders["mazelab jps"].puzzle.dispose();
  return { setUp, times };
}

export default function ({ folder }) {
  const maps = largeMaps(folder);
  const forEachMap = (measure) =>
    Object.fromEntries(maps.map((map, index) => [map.name, measure(map, index)]));
  printTable(
    "Many queries, moves 8, path read, beside pathfinding's jump point search (µs a query)",
    forEachMap(manyQueries),
  );
  printTable(
    "Text to first answer, moves 8, beside pathfinding's grid and first answer (µs)",
    forEachMap(firstAnswer),
  );
  for (const moves of [4, 8]) {
    const figures = maps.map((map) => unprepared(map, moves));
    printTable(
      `Unprepared, moves ${moves}, path read (µs a query)`,
      forEachMap((_, index) => figures[index].times),
    );
    printTable(
      "Set-up for those (ms)",
      forEachMap((_, index) => figures[index].setUp),
    );
  }
}

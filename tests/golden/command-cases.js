import { spawnSync } from "node:child_process";
import { hills, ladders, locks, mazes } from "./puzzles.js";

/** The cases by name, as in `libraryCases`. `cli` is the path of the command's script. */
export function commandCases(library, cli) {
  function run(line, input = "") {
    const { status, stdout } = spawnSync(process.execPath, [cli, ...line.split(" ")], {
      input,
      encoding: "utf8",
    });
    return { status, stdout };
  }
  function* printed(lines) {
    for (const [line, input] of lines) yield [line, run(line, input)];
  }
  function* parsed(lines) {
    for (const [line, { status, stdout }] of printed(lines))
      yield [line, { status, json: JSON.parse(stdout) }];
  }
  const ratRecipe = "generate rat --size 15x11 --seed 2";

  return {
    "command: text": () =>
      printed([
        [
          "solve - --algorithm astar --moves 8 --from 0,2 --heuristic euclidean --tie-break oldest",
          mazes.plain,
        ],
        ["solve - --algorithm bfs", mazes["no way"]],
        ["solve - --algorithm bfs --part 2 --strategy each-start", hills.spiral],
        ["solve - --algorithm astar", locks["four wheels"]],
        ["solve - --algorithm bfs", ladders.listed],
        ["solve - --algorithm nonsense", mazes.plain],
        ["generate prim --size 21x9 --seed 7 --braid 0.3"],
        ["rat - --bot forager --limit none", run(ratRecipe).stdout],
      ]),
    "command: JSON": () =>
      parsed([
        ["solve - --algorithm weighted-astar --weight 3 --moves 8-cut --json", mazes.costs],
        ["solve - --algorithm dijkstra --json", hills.spiral],
        ["rat - --bot forager --without use-smell --move-cost 5 --json", run(ratRecipe).stdout],
      ]),
    "command: check": function* () {
      for (const [line, { status, json }] of parsed(
        ["4", "5", "v>^"].map((answer) => [`check - ${answer} --json`, "S#E\n..."]),
      ))
        yield [
          line,
          {
            status,
            correct: json.correct,
            verdict: json.verdict,
            expected: json.expected,
            step: json.fault?.step,
          },
        ];
    },
    "command: link": async function* () {
      const line =
        "link - --algorithm astar --moves 8 --title Costs --mode race --base https://example.org/lab/";
      const link = run(line, mazes.costs).stdout.trim();
      yield [line, { base: link.split("#")[0], ...(await library.decodeLink(link)) }];
    },
  };
}

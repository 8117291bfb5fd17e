// Players compare results by the date alone, so nothing here may ever change: a test holds a year of these puzzles.
import type { Board } from "../boards.ts";
import { MazelabError } from "../errors.ts";
import type { GenerateOptions } from "../generators.ts";
import type { SolveOptions } from "../options.ts";
import type { JobContext } from "./job.ts";

export interface Daily {
  /** The weekday's kind or rule. */
  theme: string;
  /** What a player must know of it, in one line. */
  rule: string;
  board: Board;
  options: SolveOptions;
  best: number;
  /** What the obvious way costs. On a grid that is greedy search's; elsewhere it is a way that nothing blocks. */
  obvious: number;
}

const seedsEachDay = 1000;

/** The puzzle of a seed, or nothing if its obvious way is good enough. */
type Candidate = (context: JobContext, seed: number) => Promise<Omit<Daily, "theme" | "rule"> | undefined>;

function grid(recipe: GenerateOptions, options: SolveOptions = {}): Candidate {
  return async ({ generate }, seed) => {
    const puzzle = await generate({ ...recipe, seed });
    const [best, obvious] = [
      puzzle.solve(options).cost!,
      puzzle.solve({ ...options, algorithm: "greedy" }).cost!,
    ];
    return obvious >= 1.1 * best ? { board: puzzle.board(), options, best, obvious } : undefined;
  };
}

/** Whole numbers below a bound, by Lehmer's generator. */
function dice(seed: number): (sides: number) => number {
  let state = 1 + ((Math.imul(seed, 0x9e3779b1) >>> 0) % 0x7ffffffe);
  return (sides) => (state = (state * 48271) % 0x7fffffff) % sides;
}

/** Dead ends crowd round the target, so that it must be come at from behind. */
const lock: Candidate = async ({ open }, seed) => {
  const roll = dice(seed);
  const target = Array.from({ length: 4 }, () => roll(10));
  const near = target.flatMap((digit, wheel) =>
    [1, 9].map((turn) => target.with(wheel, (digit + turn) % 10).join("")),
  );
  const board: Board = {
    kind: "lock",
    symbols: 10,
    start: "0000",
    target: target.join(""),
    deadends: near.filter(() => roll(4) > 0),
  };
  const [best, obvious] = [open(board).solve().cost, open({ ...board, deadends: [] }).solve().cost!];
  return best !== null && best > obvious && obvious >= 6 ? { board, options: {}, best, obvious } : undefined;
};

const ladderEnds =
  `bake band bear bell bird boat book cake card coat cold corn dark deer dust farm fire fish foot fork game
  gate goat gold hair hand hard heat hill home king lake lamp land lime lock mail meal milk mind moon nest park pear pine
  rain ring road rock rose sail salt sand seed sock tent tide wall warm wave wind wine wood work`.split(
    /\s+/,
  );

/** The ladder takes more changes than its ends have letters that differ, and few enough to be found. */
const ladder: Candidate = async ({ load }, seed) => {
  // Each week has the next first word, so that no ladder comes twice in a year.
  const week = Math.floor(seed / seedsEachDay / 7);
  const [start, target] = [week % ladderEnds.length, dice(seed)(ladderEnds.length)].map(
    (at) => ladderEnds[at],
  );
  const board: Board = { kind: "ladder", start, target };
  const best = (await load(board)).solve().cost;
  const obvious = [...start].filter((letter, place) => letter !== target[place]).length;
  return best !== null && best > obvious && best <= 5 ? { board, options: {}, best, obvious } : undefined;
};

/** From Sunday on. */
const weekdays: [theme: string, rule: string, candidate: Candidate][] = [
  [
    "Big maze",
    "Many ways lead out. Take the shortest.",
    grid({ generator: "backtracker", width: 33, height: 33, braid: 0.5 }),
  ],
  [
    "Maze with loops",
    "Many ways lead out. Take the shortest.",
    grid({ generator: "wilson", width: 21, height: 21, braid: 0.6 }),
  ],
  [
    "Rough ground",
    "A step costs its cell’s number, or else 1.",
    grid({ generator: "terrain", width: 14, height: 14 }),
  ],
  ["Lock", "Take the fewest turns, and avoid the dead ends.", lock],
  [
    "Diagonals",
    "A diagonal costs 1.41, and cuts no corner.",
    grid({ generator: "scatter", width: 17, height: 17 }, { moves: "8" }),
  ],
  ["Word ladder", "Change one letter at a time, word by word.", ladder],
  [
    "Hill",
    "A step climbs one level at most. Lines are cliffs.",
    grid({ generator: "hill", width: 28, height: 28, braid: 0.5 }),
  ],
];

/** The puzzle of a date such as "2027-01-31". */
export async function daily(context: JobContext, { date }: { date: string }): Promise<Daily> {
  const midnight = new Date(`${date}T00:00Z`);
  const day = midnight.getTime() / 86_400_000;
  if (!(day >= 0))
    throw new MazelabError({
      code: "bad-option",
      message: "a date is written as 2027-01-31, from 1970 on",
    });
  const [theme, rule, candidate] = weekdays[midnight.getUTCDay()];
  for (let tried = 0; tried < seedsEachDay; tried++) {
    const found = await candidate(context, day * seedsEachDay + tried);
    if (found) return { theme, rule, ...found };
  }
  throw new MazelabError({
    code: "not-applicable",
    message: `there is no puzzle for ${date}`,
  });
}

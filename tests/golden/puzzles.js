// The puzzles on which the release's behaviour was recorded: a text, or the options of a generator.
const words = '["hot","dot","dog","lot","log","cog","hog","cot","zap"]';

export const mazes = {
  plain: "S..#....\n.#.#.##.\n.#...#..\n.####.#.\n......#E",
  open: "........\n.S......\n...##...\n....#...\n.#....E.\n........",
  costs: "S1921\n19#13\n11511\n3#91E",
  rooms: "+--+--+--+\n|S    |  |\n+  +  +  +\n|  |     |\n+  +--+  +\n|       E|\n+--+--+--+",
  "several goals": "E...#..E\n.##.#...\n....S.#.\n.#.##...\n......E.",
  "no way": "S..#..\n.#.#..\n...#.E",
  "diagonal gaps": "S.#..\n.#...\n#..#.\n..#.E",
  caves: { generator: "caves", width: 70, height: 24, seed: 3 },
  terrain: { generator: "terrain", width: 24, height: 16, seed: 5 },
  braided: { generator: "wilson", width: 25, height: 17, seed: 2, braid: 0.5 },
};

export const hills = {
  spiral: "Sabcdefg\naapqrsth\nabozEyui\nacnyxwvj\nabmmmllk",
  generated: { generator: "hill", width: 40, height: 20, seed: 3 },
  "no way": "Sabc\nbbzE",
};

const lock = (start, target, symbols, deadends = []) => ({ kind: "lock", start, target, symbols, deadends });

export const locks = {
  "one wheel": lock("0", "7", 10, ["9"]),
  binary: lock("00000", "11011", 2, ["10000", "01000", "00011"]),
  "three wheels": lock("000", "352", 7, ["100", "010", "351", "342"]),
  "four wheels": 'deadends = ["0201","0101","0102","1212","2002"], target = "0202"',
  "shut in": lock("00", "55", 10, ["45", "65", "54", "56"]),
  "dead start": lock("000", "123", 4, ["000"]),
  "already open": lock("12", "12", 5),
};

export const largeLocks = {
  "five wheels": lock("00000", "52817", 10, ["10000", "52816"]),
  "six wheels": lock("000000", "314253", 6, ["100000", "314252"]),
  "seven wheels": lock("0000000", "2019101", 10, ["1000000", "2019100"]),
};

export const ladders = {
  listed: `beginWord = "hit", endWord = "cog", wordList = ${words}`,
  "no way": `beginWord = "hit", endWord = "zap", wordList = ${words}`,
  "unlisted end": `beginWord = "hit", endWord = "cob", wordList = ${words}`,
  "built-in words": { kind: "ladder", start: "cold", target: "warm" },
  "built-in words, unlisted start": { kind: "ladder", start: "colx", target: "warm" },
};

export const ratMazes = {
  small: { generator: "rat", width: 15, height: 11, seed: 1 },
  loops: { generator: "rat", width: 21, height: 17, seed: 2, braid: 0.8 },
  large: { generator: "rat", width: 31, height: 25, seed: 3 },
};

/** What `ask` gives for a freshly opened puzzle, so that no answer depends on the questions before it. */
export function withPuzzle(engine, source, ask) {
  const puzzle = source.generator ? engine.generate(source) : engine.open(source);
  try {
    return ask(puzzle);
  } catch (error) {
    if (error.name !== "MazelabError") throw error;
    return { refused: error.code };
  } finally {
    puzzle.dispose();
  }
}

/** Every combination of the values listed for each option. */
export function combinations(choices) {
  return Object.entries(choices).reduce(
    (sofar, [name, values]) =>
      sofar.flatMap((options) =>
        values.map((value) => (value === undefined ? options : { ...options, [name]: value })),
      ),
    [{}],
  );
}

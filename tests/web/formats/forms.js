// One maze, written in each form that is read. The fuzzers start from these too.
export const clean = "#######\n#S..#.#\n###.#.#\n#...#.#\n#.###.#\n#....E#\n#######\n";
export const cost = 12;

const rows = clean.trimEnd().split("\n");
/** The maze's cells, with `# . S E` replaced by these four. */
export const cellsIn = (symbols, drawn = rows) =>
  drawn.map((row) => [...row].map((cell) => symbols["#.SE".indexOf(cell)]));
const join = (cells, between, before = "", after = "") =>
  cells.map((row) => before + row.join(between) + after).join("\n");
const drawn = (symbols, between = "") => join(cellsIn(symbols), between);
const numbers = cellsIn([1, 0, 2, 3]);
const labelled = (cells, between, corner) =>
  join([[...corner, ...cells[0].keys()], ...cells.map((row, y) => [y, ...row])], between);

export const forms = {
  "spaces for floor, A to B": drawn("# AB"),
  "X and O": drawn("XOSF"),
  "stars and underscores, spaced": drawn("*_SG", " "),
  "spaced, with spaces for floor": drawn("# SE", " "),
  blocks: drawn("█ AB"),
  "blocks two wide": drawn(["██", "  ", "S ", " E"]),
  emoji: drawn(["⬛", "⬜️", "S", "E"]),
  "lower-case marks": drawn("#.st"),
  "lower-case letters": drawn("xosg"),
  "1 and 2 as ends": drawn("# 12"),
  "1 for walls and dots for floor": drawn("1.SE"),
  "digits, 1 for walls": drawn("10SF"),
  "digits, 0 for walls": drawn("01SE"),
  "digits and spaces": join(numbers, " "),
  "a contest's input": `7 7\n${clean}`,
  JSON: JSON.stringify(numbers),
  "JSON, a value a line": JSON.stringify({ name: "a [test]", size: [7, 7], grid: numbers }, null, 2),
  "JSON rows of text": JSON.stringify({ maze: rows }),
  "JSON characters": JSON.stringify(cellsIn("#.SE")),
  "JSON with its ends": JSON.stringify({
    start: { x: 1, y: 1 },
    goal: { x: 5, y: 5 },
    grid: cellsIn([true, false, false, false]),
  }),
  Python: `import heapq\n\nmoves = [(0, 1), (1, 0)]\ngrid = [  # 1 is a wall\n${join(numbers, ", ", "    [", "],")}\n]\nprint(len(grid))`,
  "Python with its ends": `maze = (\n${join(cellsIn("1000"), ", ", "  (", "),")}\n)\nstart = (1, 1)\nend = (5, 5)`,
  "Python's quoted digits": `[${join(cellsIn(["'1'", "'0'", "'S'", "'E'"]), ", ", "[", "],")}]`,
  "Python's rows, printed": join(numbers, ", ", "[", "]"),
  "Python's long string": `maze = """\\\n${clean}"""`,
  "Python's list()": `maze = [\n${rows.map((row) => `list("${row}"),`).join("\n")}\n]`,
  "NumPy's print": `[${join(cellsIn(["1.", "0.", "2.", "3."]), " ", " [", "]")
    .trim()
    .replaceAll("0. 0. ", "0.\n  0. ")}]`,
  "NumPy's repr": `array([${join(numbers, ", ", "       [", "],").trim().slice(0, -1)}], dtype=int8)`,
  "NumPy's scalars": `[${join(
    numbers.map((row) => row.map((cell) => `np.int64(${cell})`)),
    ", ",
    "[",
    "],",
  )}]`,
  "NumPy's savetxt": join(
    numbers.map((row) => row.map((cell) => `${cell}.000000000000000000e+00`)),
    " ",
  ),
  C: `/* the maze */\nint maze[7][7] = {\n${join(numbers, ", ", "  {", "}, // a row")}\n};`,
  Java: `int[][] maze = new int[][]{\n${join(numbers, ",", "new int[]{", "},")}\n};`,
  "Java's print": join(cellsIn("#.SE"), ", ", "[", "]"),
  MATLAB: `m = [${join(numbers, " ", "", ";").slice(0, -1)}];`,
  "quoted rows": rows.map((row) => `  "${row}",`).join("\n"),
  "joined strings": rows.map((row) => `"${row}\\n" +`).join("\n"),
  "one string": JSON.stringify(clean),
  CSV: drawn("10SF", ","),
  "CSV with trailing commas": join(numbers, ",", "", ","),
  "CSV from pandas": labelled(numbers, ",", [""]),
  "pandas' print": labelled(numbers, "  ", [" "]),
  "semicolons and decimal commas": drawn(["1,0", "0,0", "2,0", "3,0"], ";"),
  "quoted fields": drawn(['"W"', '""', '"B"', '"E"'], ","),
  "the contest's sheet": drawn(["W", "", "B", "E"], ","),
  "a sheet from the clipboard": drawn(["w", "", "b", "e"], "\t"),
  "a sheet in words": drawn(["Wall", "Open", "Start", "Exit"], ";"),
  "-1 for walls": drawn([-1, 0, "S", "E"], ", "),
};

export const rooms =
  "+---+---+---+\n| S     |   |\n+---+   +   +\n|       |   |\n+   +---+   +\n|         E |\n+---+---+---+\n";
export const roomsCost = 6;

// North, east, south and west of each room, row by row.
const sides = ["1011 1100 1101", "1001 0110 0101", "0011 1010 0110"].map((row) => row.split(" "));
const eachRoom = (line) => [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => line(x, y)));

export const roomForms = {
  "o posts": rooms.replaceAll("+", "o").replace("E", "G"),
  "narrow rooms": rooms.replace(/(.)(.)(.)./g, "$1$2$3"),
  "box drawing":
    "┌───────┬───┐\n│ S     │   │\n├───╴   │   │\n│       │   │\n│   ╶───┘   │\n│         E │\n└───────────┘",
  "gaps in the border": rooms.replace("| S", "   ").replace("E |", "   "),
  underscores: "   _ _\n|_  | |\n|  _| |\n|_ _  |",
};

export const wallLists = {
  mms: eachRoom((x, y) => `${x} ${y} ${[...sides[2 - y][x]].join(" ")}`).join("\n"),
  pyamaze: `  cell  ,E,W,N,S\n${eachRoom((x, y) => `"(${y + 1}, ${x + 1})",${[1, 3, 0, 2].map((side) => 1 - sides[y][x][side])}`).join("\n")}`,
};

export const movingAi = `type octile\nheight 7\nwidth 7\nmap\n${drawn("@...")}\n`;
export const scenarios =
  "version 1\n0\tmaps/a.map\t7\t7\t1\t1\t5\t5\t12\n0\tmaps/a.map\t7\t7\t1\t1\t3\t2\t3.00000\n";

export const hill = "Sbcdefghijklm\naaaaaaaaaaaan\nEzyxwvutsrqpo\n";
export const lock = 'deadends = ["0010","0100"], target = "0110"\n';
export const ladder = '"cat"\n"cog"\n["cot","cog"]\n';

const eachLine = (text, change) => text.replace(/^.+$/gm, change);

/** What happens to text on its way through editors, chats and web pages. */
export const habits = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "blank lines round it": (text) => `\n \n${text}\n\n  \n`,
  "trailing spaces": (text) => eachLine(text, "$&  "),
  indentation: (text) => eachLine(text, "    $&"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "curly quotes": (text) => text.replace(/"([^"\n]*)"/g, "“$1”").replace(/'([^'\n]*)'/g, "‘$1’"),
  "a title": (text) => `My puzzle, number 3\n${text}`,
  "a title set apart": (text) => `Exercise\n\n${text}`,
  "a fence": (text) => `Try this one:\n\`\`\`text\n${text}\n\`\`\`\nGood luck!`,
};

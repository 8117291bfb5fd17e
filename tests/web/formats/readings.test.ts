import { describe, expect, test } from "vitest";
import { mazelab } from "../support/cli.ts";
import { engine, errorOf } from "../support/engine.ts";
import { forms, hill, movingAi, rooms, wallLists } from "./forms.js";
import { read } from "./support.ts";

describe("0 or 1 as the wall", () => {
  test.each([
    ["a frame of ones", "11111\n1S101\n111E1\n11111", {}, "1"],
    ["a frame of zeros", "00000\n0S1E0\n01110\n00000", {}, "0"],
    ["a field with a few obstacles", "00000\n0S000\n00100\n000E0\n00000", {}, "1"],
    ["the reading that joins the ends", "S10\n111\n01E", {}, "0"],
    ["the cells that from and to stand on", "110\n011", { from: [0, 0], to: [2, 1] }, "0"],
    ["costs beside it", "[[1,0,5],[1,5,1]]", {}, "0"],
    ["a floor that hangs together", "1110\n0011\n1110\n1011\n1110", {}, "0"],
  ])("is told by %s", (_name, text, options, wall) => {
    expect(read(text, options).said).toContain(`read ${wall} as wall`);
  });

  test("can be swapped, and swapped back", () => {
    const text = "S,0,0\n1,1,0\nE,0,0";
    const swapped = read(text, read(text).optionsTo("Read 0 as wall"));
    expect([read(text).cost, swapped.cost]).toEqual([6, 2]);
    expect(read(text, swapped.optionsTo("Read 1 as wall")).cost).toBe(6);
  });

  test("an alternative keeps the choices already made", () => {
    const options = read("[[0,1,1],[0,0,0]]", { wall: 0 }).optionsTo("Swap rows and columns");
    expect(read("[[0,1,1],[0,0,0]]", options).text).toBe("##\n.#\n.#\n");
  });
});

test.each([
  ["0,255,0\n0,0,0", {}, ".#.\n...\n"],
  ["0,17,0\n0,42,1", {}, ".#.\n.##\n"],
  ["-1,17,-1\n0,42,-1", {}, ".#.\n##.\n"],
  ["[[1,0,5],[1,3,3]]", { numbers: "floor", wall: 1 }, "#..\n#..\n"],
  ["0,100,-1\n0,0,-1\n-1,-1,-1", {}, ".##\n..#\n###\n"],
  ["0,65,100\n-1,-1,-1", {}, ".##\n###\n"],
  ["0,1,Infinity\n0,0,-2", {}, ".##\n..#\n"],
  ["0,17,inf\n0,42,inf", {}, ".##\n.##\n"],
  ["5,5,inf\n1,0,-1", {}, "55#\n..#\n"],
  ["X*XX\nXOO#\nX#XX", {}, "#S##\n#..E\n#E##\n"],
  ["%%%%%%\n%PGo.%\n%%%%%%", {}, "%%%%%%\n%P  .%\n%%%%%%\n"],
  ["2 4 maze\n#S.#\n#.E#", {}, "#S.#\n#.E#\n"],
  ["2,0,3", { numbers: "costs" }, "2#3\n"],
  ["1,2\n3,4", {}, ".2\n34\n"],
  ["S**#\n#.*E", {}, "S..#\n#..E\n"],
  ["S.X\n..#", { wall: "X,#" }, "S.#\n..#\n"],
  ["sep=;\n0;inf\n０;０", {}, ".#\n..\n"],
  ["2 0 0 0 0 0\n1 1 1 1 1 0\n3 0 0 0 0 0", {}, "S.....\n#####.\nE.....\n"],
  ['maze = """S.#\n...\n..E"""', {}, "S.#\n...\n..E\n"],
  ["P.#\n..Q", { ends: "P,Q" }, "S.#\n..E\n"],
  ["\x1b[1;31mS\x1b[0m…E", {}, "S...E\n"],
])("%j with %j is %j", (text, options, written) => {
  expect(read(text, options).text).toBe(written);
});

describe("ends that are not marked", () => {
  test("are the openings in the border, unless the user would place them", () => {
    const text = "#..##\n#...#\n###.#";
    expect(read(text)).toMatchObject({ cost: 4, said: "start and goal at the two openings in the border" });
    expect(read(text, read(text).optionsTo("Place the ends myself")).board).toMatchObject({
      start: null,
      goals: [],
    });
  });

  test("one mark takes the other opening", () => {
    expect(read("#####\n#S...\n#####").board.goals).toEqual([[4, 1]]);
    expect(read("#####\n#E...\n#####").board.start).toEqual([4, 1]);
  });

  test("stay open where the border has no openings, or is no frame", () => {
    for (const text of ["###\n#.#\n###", "0,0,1\n0,1,0\n0,0,0", movingAi]) {
      expect(read(text).board).toMatchObject({ start: null, goals: [] });
    }
  });

  test("named in code are (row, column) unless they say otherwise", () => {
    const code = "grid = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (0, 2)\ngoal = (2, 1)";
    expect(read(code).board).toMatchObject({ start: [2, 0], goals: [[1, 2]] });
    expect(read(code, read(code).optionsTo("Read the ends as (x, y)")).board.start).toEqual([0, 2]);
  });

  test.each([
    "[[0,0,0],[0,1,0]]\n[0,2]\n[1,0]",
    "[[0,0,0],[0,1,0]], [0,2], [1,0]",
    "hasPath([[0,0,0],[0,1,0]], (0, 2), (1, 0))",
    "[0,0,0]\n[0,1,0]\n\n[0,2]\n[1,0]",
    "2 3\n0 0 0\n0 1 0\n0 2\n1 0",
    "000\n010\n1 3\n2 1",
    "0,0,0\n0,1,0\nstart = (0, 2)\nend = (1, 0)",
    "...\n.#.\nStart: 0 2\nGoal: 1 0",
  ])("are taken from below the grid in %j", (text) => {
    expect(read(text)).toMatchObject({ text: "..S\nE#.\n", cost: 3 });
  });

  test("below a grid may be a start alone, and are said to be left out beside marks", () => {
    expect(read('["+.+","+.+","+++"]\n[1,1]').text).toBe("#E#\n#S#\n###\n");
    expect(read("S.E\nstart = (0, 1)").said).toBe("left out the coordinates below line 1");
  });

  test("are not the last rows of a grid two cells wide", () => {
    expect(read("0 0\n0 1\n0 0\n1 0").board).toMatchObject({ height: 4, start: null });
  });

  test.each(["#.###\n#.#.#\n###.#", "+--+--+\n   |   \n+--+--+", "+--+--+--+\n|  |  |  |\n+--+--+--+"])(
    "are asked for where no way would join them, in %j",
    (text) => {
      const opened = read(text);
      expect(opened.board).toMatchObject({ start: null, goals: [] });
      expect(read(text, opened.optionsTo("Take those ends all the same")).cost).toBe(null);
    },
  );

  test("are not a gap that leads nowhere", () => {
    expect(read("#.#.###\n###...#\n#####.#").board).toMatchObject({ start: [3, 0], goals: [[5, 2]] });
  });

  test("of a micromouse are the bottom left and the centre", () => {
    expect(read(rooms.replace(/[SE]/g, " ")).board).toMatchObject({ start: [0, 2], goals: [[1, 1]] });
  });
});

describe("an end's cell", () => {
  const board = (cells) => ({
    kind: "maze",
    width: 3,
    height: 1,
    cells: Uint8Array.from(cells),
    start: [0, 0],
    goals: [[2, 0]],
  });

  test("keeps its cost, in a board and in its text", () => {
    const opened = read(board([4, 1, 9]));
    expect(opened).toMatchObject({ cost: 10, text: "S.E\ncost at (0, 0): 4\ncost at (2, 0): 9\n" });
    expect(read(opened.text).board).toEqual(opened.board);
  });

  test.each([[[1, 1, 0]], [[0, 1, 1]]])("is refused where it is a wall: %j", (cells) => {
    expect(errorOf(() => read(board(cells))).code).toBe("in-wall");
  });
});

describe("blanks", () => {
  test("an empty field among numbers is floor, and shifts no row", () => {
    expect(read("2,0,\n,0,1\n0,,3").text).toBe("S..\n..#\n..E\n");
    expect(errorOf(() => read("2,0,0\n,0,1,0\n0,0,3"))).toMatchObject({ code: "ragged", line: 2 });
  });

  test("a short row of a maze with spaces for floor is filled, and its left is never trimmed", () => {
    expect(read(" A#\n# #\n#B\n###")).toMatchObject({
      text: ".S#\n#.#\n#E.\n###\n",
      said: expect.stringContaining("collapsed"),
    });
  });

  test("a margin can be kept as floor", () => {
    const text = " A# \n ## \n B# ";
    expect([read(text).cost, read(text, read(text).optionsTo("Keep the margins as floor")).cost]).toEqual([
      null,
      4,
    ]);
  });

  test.each([",", ";", "\t"])("a sheet's empty rows and columns are cells, with %j", (separator) => {
    expect(read(",,,\nB,W,E,\n,,,\n".replaceAll(",", separator)).text).toBe("....\nS#E.\n....\n");
  });

  test("a sheet without walls says where they may have gone", () => {
    expect(read("B,,\n,,E").said).toContain("fill colour");
  });
});

describe("the kind", () => {
  test("of the contest's sheet is rat when it has cheese", () => {
    const sheet = "W,W,W,W\nW,B,,E\nW,C,W,W";
    expect(read(sheet)).toMatchObject({ kind: "rat", text: "####\n#S.E\n#C##\n" });
    expect(read(sheet, { kind: "maze" })).toMatchObject({ kind: "maze", cost: 2 });
  });

  test("of x and o between S and E is maze, and of other letters hill, with the maze a click away", () => {
    expect(read("Sxo\nooE")).toMatchObject({ kind: "maze", cost: 3 });
    const text = "Sxx\nxxE";
    expect([read(text).kind, read(text, read(text).optionsTo("Read as a maze")).kind]).toEqual([
      "hill",
      "maze",
    ]);
  });

  test("is hill in quotes, lists and tables too", () => {
    const rows = hill.trim().split("\n");
    for (const text of [
      JSON.stringify(rows),
      rows.map((row) => [...row].join(",")).join("\n"),
      rows.map((row) => `'${row}',`).join("\n"),
    ]) {
      expect(read(text).text).toBe(hill);
    }
  });
});

test("Moving AI's swamp and water are stated, and can be changed", () => {
  const map = "type octile\nheight 1\nwidth 3\nmap\n.SW";
  expect(read(map)).toMatchObject({ text: "..#\n", said: "swamp (S) is ground and water (W) is blocked" });
  expect(read(map, read(map).optionsTo("Block swamp and water")).text).toBe(".##\n");
});

test.each([
  ["a hill's row cut short", "Sabc\nabcd\nab\nabcE", "ragged", 3, 3],
  ["a hill's first row cut short", "Sab\nabcd\nabcE", "ragged", 1, 4],
  ["a hill's last row cut short", "SabE\nabcd\nabc", "ragged", 3, 4],
  ["a space in a hill", "  Sabc\n  ab d\n  abcE", "unknown-character", 2, 5],
  ["a slip in a hill's first row", "Sa?cd\nabcde\nabcdE", "unknown-character", 1, 3],
  ["a second alphabet", "S.#\n.X.\n..E", "unknown-character", 2, 2],
  ["a slip after wide characters", "Title here\n███\n█S?\n█.E", "unknown-character", 3, 3],
  ["broken XML", '<map orientation="orthogonal">\n<layer></map>', "bad-xml", 2, 8],
  ["a short list", "[[0,1,0],\n [0,1],\n [0,0,0]]", "ragged", 2, 6],
  ["a matrix cut short", "[[0,1],\n [0,1]", "syntax", 1, 1],
  ["a lost bracket", "[[0,1], 1,0], [1,1]]", "syntax", 1, 9],
  ["three dimensions", "[[[0,1],[1,0]],[[0,1],[1,0]]]", "too-deep", 1, 1],
  ["NumPy's dots", "[[0 1 ... 0 1]\n [0 1 ... 0 1]]", "elided", 1, 7],
  ["two starts in a sheet", "W,B,W\nB,,E", "two-starts", 2, 1],
  ["collapsed spaces in thin walls", rooms.replace("|       |", "| |"), "ragged", 4, 3],
  ["thin walls without their last line", rooms.replace(/.*\n$/, ""), "ragged", 6, 13],
  ["a wall list that lacks a room", wallLists.mms.replace(/\n.*/, ""), "ragged", 8, 1],
  ["a wall list with a bad line", `${wallLists.pyamaze}\nTotal,4`, "syntax", 11, 1],
  ["a map shorter than its header", movingAi.replace("height 7", "height 8"), "bad-header", 2, 1],
  ["queries without their map", "version 1\n0 a.map 3 2 0 0 1 0 1", "scenarios", 2, 1],
  ["broken JSON", '{"width": 1,\n "layers": [1 2]}', "bad-json", 2, 15],
])("%s is refused with its place", (_name, text, code, line, column) => {
  expect(errorOf(() => engine.open(text))).toMatchObject({ code, line, column });
});

test.each([
  ["PK\x03\x04\x14\0", /save the sheet as CSV/],
  ["%PDF-1.4", /a PDF/],
  ["\x7fELF\x02\x01\0\0\x03", /neither text nor/],
])("the file %j is refused by name", (start, message) => {
  expect(errorOf(() => engine.open(Buffer.from(start, "latin1"))).message).toMatch(message);
});

test("old code pages are read", () => {
  expect(read(Buffer.from("\xdb\xdb\xdb\nA B\n\xdb\xdb\xdb", "latin1")).text).toBe("###\nS.E\n###\n");
  expect(read(Buffer.from("#\xa0#\nA\xa0B", "latin1")).text).toBe("#.#\nS.E\n");
});

describe("the command", () => {
  test("states the reading, with flags that choose otherwise", () => {
    const { stdout, stderr } = mazelab(["solve", "-", "--json"], forms.CSV);
    expect(JSON.parse(stdout).cost).toBe(12);
    expect(stderr).toMatch(/^Assumed: read 1 as wall.*\n {2}Read 0 as wall: --wall 0\n/);
    expect(JSON.parse(mazelab(["solve", "-", "--json", "--wall", "0"], forms.CSV).stdout).path).not.toEqual(
      JSON.parse(stdout).path,
    );
  });

  test.each([
    ["solving", "0,1\n0,0", /^mazelab: .*no start.*\nAssumed: read 1 as wall/],
    ["reading", "0,1\n0,E", /^mazelab: .*no start.*\nAssumed: read 1 as wall/],
  ])("states the reading below an error in %s", (_stage, text, stderr) => {
    expect(mazelab(["solve", "-"], text)).toMatchObject({ status: 2, stderr: expect.stringMatching(stderr) });
  });
});

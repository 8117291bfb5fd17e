import { describe, expect, test } from "vitest";
import { runInSystemPython } from "../../web/cli/python.ts";

const run = (source, more = {}) => runInSystemPython({ source, input: "S.\n.E\n", ...more });

describe("a program gets the puzzle however it asks", () => {
  test("from any file and from standard input", async () => {
    const asks = [
      'open("/nowhere/day12.txt").read()',
      'open("../inputs/12", "rb").read().decode()',
      'pathlib.Path(__file__).with_suffix(".in").read_text()',
      "open(sys.argv[1]).read()",
      "open(0).read()",
      '"".join(fileinput.input())',
      'input() + "\\n" + sys.stdin.read()',
      'aocd.get_data(day=12) + "\\n"',
    ];
    const source = `import aocd, fileinput, pathlib, sys\n${asks.map((ask) => `print(${ask}, end="")`).join("\n")}`;
    expect(await run(source)).toEqual({ output: "S.\n.E\n".repeat(asks.length) });
  });

  test("as a method's arguments, by name or by position, whatever its own examples print", async () => {
    const source = `class Solution:
    def turn(self, code): return code
    def openLock(self, deadends: List[str], goal: str) -> int:
        return len(deque(deadends)) + int(self.turn(goal))
print(Solution().openLock([], "0001"))`;
    for (const input of ['Input: deadends = ["0201","0101"], target = "0040"', '["0201","0101"]\n"0040"'])
      expect(await run(source, { input })).toEqual({ output: "1\n42\n", returned: "42" });
  });

  test("but reads back what it wrote, and its asserts of known answers do not stop it", async () => {
    const source = 'with open("a", "w") as f: f.write("mine")\nassert len("") == 31\nprint(open("a").read())';
    expect(await run(source)).toEqual({ output: "mine\n" });
  });
});

describe("what stops a program is named, with its line", () => {
  test.each([
    ["x = 1\nprint([][x])", { cause: "error", line: 2, message: "IndexError: list index out of range" }],
    ["x = 1\nif x\n", { cause: "error", line: 2, message: expect.stringMatching(/^SyntaxError/) }],
    ["import my_utils", { cause: "import", line: 1, module: "my_utils" }],
    ["import grid\ngrid.fail()", { cause: "error", file: "grid.py", line: 2 }],
    ["x = 0\nwhile True: x += 1", { cause: "time", line: 2 }],
    ["x = 0\nrows = [0] * 10**10", { cause: "memory", line: 2 }],
    ['while True: print("x" * 10**7)', { cause: "output" }],
  ])("%j", async (source, error) => {
    const seconds = error.cause === "time" ? 0.3 : 30;
    const helpers = { "grid.py": "def fail():\n    raise ValueError" };
    expect((await run(source, { seconds, helpers })).error).toMatchObject(error);
  });
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mazelab } from "./support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "mazelab-debug-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const hill = "\ufeffSbdefghijklmn\r\nbcxxxxxxxxxxo\r\nxdxEzyxwvutsp\r\nxxxxxxxxxxxrq\r\n";
const program = saved(
  "day12.py",
  'from climbing import climb\nprint("Part 1:", climb(open("day12.txt").read().split()))\n',
);
const helper = (most) => `def climb(rows):
    level = lambda r, c: ord(rows[r][c].replace("S", "a").replace("E", "z"))
    todo, steps = [(0, 0)], {(0, 0): 0}
    for r, c in todo:
        for v, u in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= v < len(rows) and 0 <= u < len(rows[0]) and (v, u) not in steps and level(v, u) <= level(r, c) + ${most}:
                steps[v, u] = steps[r, c] + 1
                todo.append((v, u))
    return steps.get((2, 3), -1)
`;

test("a wrong step in a helper module is named, and a correct program has none", () => {
  saved("climbing.py", helper(2));
  const wrong = mazelab(["debug", "-", program, "--json"], hill);
  expect(wrong.status).toBe(1);
  expect(JSON.parse(wrong.stdout)).toMatchObject({
    correct: false,
    fault: {
      kind: "illegal-step",
      step: 2,
      file: "climbing.py",
      line: 8,
      from: [1, 0],
      to: [2, 0],
      reason: "Line 8 of climbing.py queued (2, 0) from (1, 0): b to d climbs 2.",
    },
  });
  saved("climbing.py", helper(1));
  expect(mazelab(["debug", "-", program], hill)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Right/),
  });
});

test("a missed step on a hill is told with its heights, and the next command is named", () => {
  const source = `${helper(1).replace("level(v, u) <= level(r, c) + 1", "abs(level(v, u) - level(r, c)) <= 1")}
print(climb(open("day12.txt").read().split()))`;
  const valley = "Sbcabcdefghijklmn\nzzzzzzzzzzzzzzzzo\nzzzEzzyxwvutsrqpp\n";
  const { stdout } = mazelab(["debug", "-", saved("level.py", source)], valley);
  expect(stdout).toContain("(3, 0) is a legal step from (2, 0) (c to a), and was never queued.");
  expect(stdout).toContain("mazelab test --kind hill -- python3");
});

test("a program in the puzzle's place is refused as that", () => {
  const { status, stderr } = mazelab(["debug", program, saved("day12.txt", hill)]);
  expect([status, stderr]).toEqual([2, "mazelab: give the puzzle first, and then the program\n"]);
});

test("a program with no frontier is still judged by its answer, and another language is told what to do", () => {
  const guess = mazelab(["debug", "-", saved("guess.py", "print(7)")], "S.E");
  expect(guess.stdout).toMatch(/^Too high.*\nNo frontier was recognised/);
  const other = mazelab(["debug", "-", saved("main.c", "#include <stdio.h>\n")], "S.E");
  expect(other).toMatchObject({ status: 2, stderr: expect.stringContaining("only Python can be watched") });
});

import { expect, test } from "vitest";
import { mazelab } from "./support/cli.ts";

test("solve prints the answer and the board with its path", () => {
  const { status, stdout } = mazelab(["solve", "-"], "S#E\n...");
  expect(status).toBe(0);
  expect(stdout).toContain("Cost 4 in 4 steps.");
  expect(stdout).toContain("S#E\n>>^");
});

test("--json prints the library's result", () => {
  const { stdout } = mazelab(
    ["solve", "-", "--json", "--moves", "8", "--from", "0,1", "--to", "1,0"],
    "..\n..",
  );
  expect(JSON.parse(stdout)).toMatchObject({
    found: true,
    cost: Math.SQRT2,
    path: [
      [0, 1],
      [1, 0],
    ],
  });
});

test("no way is an answer", () => {
  expect(mazelab(["solve", "-"], "S#E")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("No way"),
  });
});

test.each([
  [["solve", "-"], "S..\n.?E", /line 2, column 2: unknown character "\?"/],
  [["solve", "missing.txt"], "", /cannot read missing.txt/],
  [["solve", "-", "--from", "x"], "S.E", /pair of whole numbers/],
  [["solve", "-", "--nope"], "S.E", /unknown option/],
])("%j fails with status 2 and one line", (args, input, message) => {
  const { status, stderr } = mazelab(args, input);
  expect(status).toBe(2);
  expect(stderr).toMatch(message);
  expect(stderr.trim().split("\n")).toHaveLength(1);
});

test("--help lists the flags", () => {
  expect(mazelab(["solve", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--algorithm"),
  });
});

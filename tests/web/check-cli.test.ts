import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { mazelab } from "./support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "mazelab-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const maze = saved("maze.txt", "S#E\n...\n");

test("the answer is text, a file or standard input", () => {
  expect(mazelab(["check", maze, "4"])).toMatchObject({ status: 0, stdout: "Right.\n" });
  expect(mazelab(["check", maze, saved("path.txt", "v>>^\n")]).status).toBe(0);
  expect(mazelab(["check", maze, "-"], "DRRU").status).toBe(0);
  expect(mazelab(["check", "-", "-1"], "S#E").status).toBe(0);
});

test("a wrong answer has status 1, its cause and a test", () => {
  const { status, stdout } = mazelab(["check", maze, "5", "--tests"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Places counted[^]*Expected: 4[^]*With the mistake/);
});

test("--json prints the library's result", () => {
  const { status, stdout } = mazelab(["check", maze, "9", "--json"]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    correct: false,
    expected: 4,
    explanation: expect.stringContaining("Too high"),
  });
});

test.each([
  [[maze, "banana"], "give a number"],
  [[maze, "answer.txt"], "no such file"],
  [["-", "-"], "only one"],
])("bad input %j has status 2 and one line", (args, message) => {
  const { status, stderr } = mazelab(["check", ...args]);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
});

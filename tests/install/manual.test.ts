import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "mazelab-manual-"));
afterAll(() => rmSync(scratch, { recursive: true }));
mkdirSync(join(scratch, "node_modules/.bin"), { recursive: true });
symlinkSync(root, join(scratch, "node_modules/mazelab"));
symlinkSync(join(root, "dist/lib/cli.js"), join(scratch, "node_modules/.bin/mazelab"));

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const samplesIn = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map((match) => match[1]);

/** As GitHub makes them from the headings. */
const anchorsIn = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const singleSpaced = (text) => text.trim().replaceAll(/\s+/g, " ");

/** A sample states its output in comments: `// → …` for the `console.log` on that line, or `# → …` for a whole line. */
function statedIn(code) {
  const stated = [...code.matchAll(/(?:\/\/|#) → (.*)/g)].map((match) => singleSpaced(match[1]));
  expect(stated, "the sample should state some of its output").not.toEqual([]);
  return stated;
}

const printStated = `function printStated(...values) {
  console.log("→", process.getBuiltinModule("node:util").format(...values).trim().replaceAll(/\\s+/g, " "));
}`;

function succeed(folder, program, ...args) {
  const PATH = [join(scratch, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    env: { ...process.env, PATH },
    encoding: "utf8",
  });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return stdout;
}

describe.each(pages)("%s", (page) => {
  const folder = mkdtempSync(join(scratch, "page-"));

  test.each(samplesIn(page, "js").map((code, index) => [index + 1, code]))(
    "JavaScript sample %i prints what it says",
    (_number, code) => {
      const marked = code.replaceAll(/console\.log(?=\(.*\/\/ → )/g, "printStated");
      writeFileSync(join(folder, "sample.mjs"), `${marked}\n${printStated}`);
      const printed = succeed(folder, process.execPath, "sample.mjs").split("\n");
      expect(printed.filter((line) => line.startsWith("→ ")).map((line) => line.slice(2))).toEqual(
        statedIn(code),
      );
    },
  );

  test.each(samplesIn(page, "sh").map((code, index) => [index + 1, code]))(
    "shell sample %i prints what it says",
    (_number, code) => {
      const printed = succeed(folder, "bash", "-e", "-c", code).split("\n").map(singleSpaced);
      expect(printed).toEqual(expect.arrayContaining(statedIn(code)));
    },
  );

  test("its links lead somewhere", () => {
    const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)]+)/g)].map((match) => match[1]);
    const isBroken = (link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
    };
    expect(links.filter(isBroken)).toEqual([]);
  });
});

test("the C++ sample, and the first release's, build in a CMake project of their own", () => {
  const folder = mkdtempSync(join(scratch, "cpp-"));
  symlinkSync(root, join(folder, "mazelab"));
  writeFileSync(join(folder, "CMakeLists.txt"), samplesIn("docs/library.md", "cmake")[0]);
  const outputOf = (source) => {
    writeFileSync(join(folder, "main.cpp"), source);
    succeed(folder, "cmake", "-B", "build", "-G", "Ninja");
    succeed(folder, "cmake", "--build", "build");
    return succeed(folder, "build/game");
  };
  expect(outputOf(samplesIn("docs/library.md", "cpp")[0])).toBe("4 to (2, 0)\n3\n");
  expect(outputOf(readFileSync(join(root, "tests/golden/sample.cpp"), "utf8"))).toBe("4\n");
  expect(outputOf(samplesIn("docs/games.md", "cpp")[0])).toBe("5.5 in 5 points\n");
});

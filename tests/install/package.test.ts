import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { afterAll, describe, expect, test } from "vitest";
import { chromiumLaunch } from "../../tools/browsers.js";
import { root } from "../../tools/shell.js";
import { serveFolder } from "../e2e/support/server.js";

const scratch = mkdtempSync(join(tmpdir(), "mazelab-install-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const hill = "SabcdefghijklmnopqrstuvwxyE";
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command)|npm_config_local_prefix|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
const tool = (name) => join(root, "node_modules", ".bin", name);

function folderWith(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

const use = `import { createEngine } from "mazelab";
const engine = await createEngine();
const climb = engine.open("${hill}").solve();
const ladder = (await engine.load('beginWord = "head", endWord = "tail"')).solve();
const answers = [climb.part1, climb.part2, ladder.cost].join();
`;

const sources = {
  tarball: () =>
    join(scratch, JSON.parse(run(root, "npm", "pack", "--json", "--pack-destination", scratch))[0].filename),
  git: () =>
    `git+${pathToFileURL(run(root, "git", "rev-parse", "--show-toplevel").trim())}#${run(root, "git", "rev-parse", "HEAD").trim()}`,
};

describe.each(Object.keys(sources))("installed from %s", (source) => {
  const folder = folderWith(source, {
    "package.json": '{ "type": "module" }',
    "hill.txt": hill,
    "node.js": `${use}console.log(answers);`,
    "typed.ts": `${use}const cost: number | null = climb.cost;\n// @ts-expect-error\nengine.open("S.E").solve({ algorithm: "magic" });`,
    "index.html": `<script type="module">${use}document.title = answers;</script>`,
  });

  test("the command solves a hill", () => {
    run(folder, "npm", "install", sources[source]());
    expect(run(folder, join(folder, "node_modules/.bin/mazelab"), "solve", "hill.txt")).toContain(
      "Part 1: 26 steps. Part 2: 25 steps.",
    );
  });

  test("the library imports in Node, with its types", () => {
    expect(run(folder, process.execPath, "node.js")).toBe("26,25,5\n");
    expect(
      run(
        folder,
        tool("tsc"),
        "--noEmit",
        "--strict",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "typed.ts",
      ),
    ).toBe("");
  });

  test("the library runs in a Vite app", async () => {
    run(folder, tool("vite"), "build", "--base", "./");
    const [server, browser] = await Promise.all([
      serveFolder(join(folder, "dist")),
      chromium.launch(chromiumLaunch()),
    ]);
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      await expect.poll(() => page.title(), { timeout: 60_000 }).toBe("26,25,5");
    } finally {
      await browser.close();
      server.close();
    }
  });
});

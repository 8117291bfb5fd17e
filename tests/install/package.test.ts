import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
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

const answer = "Part 1: 26 steps. Part 2: 25 steps.";

// This is the one test that builds the package from nothing. A local install prepares it in the same way.
test("a global install from git builds the command, the library and the site", () => {
  const prefix = folderWith("global", { "hill.txt": hill });
  const commit = run(root, "git", "rev-parse", "HEAD").trim();
  run(prefix, "npm", "install", "--global", "--prefix", prefix, `git+${pathToFileURL(root)}#${commit}`);
  expect(run(prefix, join(prefix, "bin/mazelab"), "solve", "hill.txt")).toContain(answer);
  const files = readdirSync(join(prefix, "lib/node_modules/mazelab/dist"), { recursive: true });
  expect(files).toEqual(
    expect.arrayContaining(["lib/index.js", "lib/types/engine/index.d.ts", "site/index.html"]),
  );
});

describe("installed from a tarball", () => {
  const folder = folderWith("tarball", {
    "package.json": '{ "type": "module" }',
    "hill.txt": hill,
    "node.js": `${use}console.log(answers);`,
    "typed.ts": `${use}const cost: number | null = climb.cost;\n// @ts-expect-error\nengine.open("S.E").solve({ algorithm: "magic" });`,
    "index.html": `<script type="module">${use}document.title = answers;</script>`,
  });

  test("the command solves a hill", () => {
    // `npm test` has just built what packing would build again.
    const [{ filename }] = JSON.parse(
      run(root, "npm", "pack", "--json", "--ignore-scripts", "--pack-destination", scratch),
    );
    run(folder, "npm", "install", join(scratch, filename));
    expect(run(folder, join(folder, "node_modules/.bin/mazelab"), "solve", "hill.txt")).toContain(answer);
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

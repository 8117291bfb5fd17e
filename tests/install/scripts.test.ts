import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { root } from "../../tools/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "mazelab-scripts-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A program that says how it was called, and fails. */
function standIn(name) {
  writeFileSync(join(scratch, name), `#!/bin/sh\necho "ran ${name} $*" >&2\nexit 1\n`, { mode: 0o755 });
  return join(scratch, name);
}

/** Runs code with nothing on the PATH but the stand-ins. */
function evaluate(code, variables = {}) {
  const env = { PATH: scratch, MAZELAB_CACHE: scratch, ...variables };
  return spawnSync(process.execPath, ["--input-type=module", "--eval", code], {
    cwd: root,
    env,
    encoding: "utf8",
  });
}

test.each(["MAMBA_EXE", "CONDA_EXE"])("conda is found by %s alone", (variable) => {
  const code = 'import { ensureEmscripten } from "./tools/toolchain.js"; ensureEmscripten();';
  expect(evaluate(code, { [variable]: standIn("installer") }).stderr).toMatch(
    /ran installer create .*emscripten/,
  );
});

test("a user is shown the command that needs sudo, and is not stopped for what is optional", () => {
  for (const name of ["apt-get", "sudo"]) standIn(name);
  const ensure = (need) =>
    evaluate(`import { ensureSystemPackages, needs } from "./tools/system-packages.js";
      process.getuid = () => 1000;
      await ensureSystemPackages([needs.${need}]);`);
  const { status, stderr } = ensure("googleBenchmark");
  expect([status, stderr]).toEqual([1, expect.stringContaining("sudo apt-get install libbenchmark-dev")]);
  expect(stderr).not.toContain("ran ");
  for (const need of ["firefox", "fuzzer"]) expect(ensure(need)).toMatchObject({ status: 0, stderr: "" });
});

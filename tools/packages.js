// Installs the npm packages that a checkout lacks. This runs on a fresh clone, so it uses Node's own modules alone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
if (!Object.keys(devDependencies).every((name) => existsSync(join(root, "node_modules", name)))) {
  // An `npm install --global` of this package hands its own settings down.
  execSync("npm ci --ignore-scripts --include=dev --no-global --location=project --no-audit --no-fund", {
    cwd: root,
    stdio: ["inherit", 2, 2],
  });
}

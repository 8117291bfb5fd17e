import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Real puzzles that are not ours to ship. Tests that need them skip when the folder is absent.
const folder = process.env.MAZELAB_DATA ?? fileURLToPath(new URL("../../../../shared/data", import.meta.url));

export const hasData = existsSync(folder);
export const dataPath = (...parts) => join(folder, ...parts);
export const readData = (...parts) => readFileSync(dataPath(...parts), "utf8");
export const listData = (part, ending) =>
  hasData ? readdirSync(dataPath(part)).filter((name) => name.endsWith(ending)) : [];

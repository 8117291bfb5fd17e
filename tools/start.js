import "./build.js";
import { run } from "./shell.js";

run("vite", "preview", "--config", "tools/config/vite.config.ts", ...process.argv.slice(2));

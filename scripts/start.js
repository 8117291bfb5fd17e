import "./build.js";
import { run } from "./shell.js";

run("vite", "preview", ...process.argv.slice(2));

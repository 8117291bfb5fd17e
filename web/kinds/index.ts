import type { Kind } from "../ui/kind.ts";
import { hill } from "./hill.ts";
import { maze } from "./maze.ts";

export const kinds: Record<string, Kind> = { maze, hill };

import type { Kind } from "../ui/kind.ts";
import { hill } from "./hill.ts";
import { ladder } from "./ladder.ts";
import { lock } from "./lock.ts";
import { maze } from "./maze.ts";
import { rat } from "./rat.ts";

export const kinds: Record<string, Kind> = { maze, hill, rat, lock, ladder };

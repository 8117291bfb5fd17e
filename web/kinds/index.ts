import type { Kind } from "../ui/kind.ts";
import { hill } from "./hill/index.ts";
import { ladder } from "./ladder/index.ts";
import { lock } from "./lock/index.ts";
import { maze } from "./maze/index.ts";
import { rat } from "./rat/index.ts";

export const kinds: Record<string, Kind> = { maze, hill, rat, lock, ladder };

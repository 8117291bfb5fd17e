import type { BoardOf, KindName } from "../engine/boards.ts";
import type { Kind } from "../ui/kind.ts";
import { graph } from "./graph/index.ts";
import { hill } from "./hill/index.ts";
import { ladder } from "./ladder/index.ts";
import { lock } from "./lock/index.ts";
import { maze } from "./maze/index.ts";
import { rat } from "./rat/index.ts";
import { tiles } from "./tiles/index.ts";

/** Every kind, in the order of the page's tabs. */
export const kinds: { [Name in KindName]: Kind<BoardOf<Name>> } = {
  maze,
  hill,
  rat,
  lock,
  ladder,
  graph,
  tiles,
};

/** For code that serves all kinds alike. */
export function kindNamed(name: KindName): Kind {
  return kinds[name];
}

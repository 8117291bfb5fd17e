import type { TilesBoard } from "../../engine/boards.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { asAsked } from "./position.ts";

export function askedTiles(lab: Lab): TilesBoard {
  return asAsked(lab.boardOf("tiles"), lab.options.value);
}

/** An example's title is about its position, and so does not outlast it. */
export function editTiles(lab: Lab, changes: Partial<TilesBoard>): void {
  const isExample = lab.kind.peek()?.examples.some(({ title }) => title === lab.title.peek());
  lab.edit({ ...askedTiles(lab), ...changes }, { replaces: ["from", "to"], dropsTitle: isExample });
}

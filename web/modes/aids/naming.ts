import type { Lab } from "../../ui/state/lab.ts";
import type { Naming } from "./beats.ts";

export function namingIn({ kind, board }: Lab): Naming {
  return ({ name, detail }) => {
    const shown = kind.peek()?.nameToShow?.(name, board.peek()!) ?? name;
    return detail ? `${shown} [${detail}]` : shown;
  };
}

import { isKind } from "../../engine/boards.ts";
import type { Hazards } from "../../engine/rules.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";

const queryOf = perLab((lab) => {
  const query = new Query(lab.client, "hazards", () => {
    const board = lab.board.value;
    return isKind(board, "maze") && board.hazards ? { board } : undefined;
  });
  lab.onDispose(query.dispose);
  return query;
});

/** How the hazards of the lab's board move, once the engine has told. */
export function hazardsOf(lab: Lab): Hazards | undefined {
  const answer = queryOf(lab).answer.value;
  return answer?.input.board === lab.board.value ? answer?.output : undefined;
}

import type { JSX } from "preact";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";

export function MoveRule(): JSX.Element | null {
  const lab = useLab();
  const moves = `${lab.options.value.moves ?? 4}` as const;
  if (lab.boardOf("maze").sides && moves === "4") return null;
  return (
    <Select
      label="Moves"
      value={moves}
      choices={[
        ["4", "4: no diagonals"],
        ["8", "8: diagonals, clear of corners"],
        ["8-cut", "8-cut: diagonals past a corner"],
      ]}
      onChange={(chosen) => lab.setOptions({ moves: chosen === "4" ? undefined : chosen })}
    />
  );
}

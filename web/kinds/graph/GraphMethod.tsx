import type { JSX } from "preact";
import type { SolveOptions } from "../../engine/options.ts";
import { Toggle } from "../../ui/controls/Choices.tsx";

interface Props {
  options: SolveOptions;
  onChange(changes: SolveOptions): void;
}

/** The two settings that courses differ on. */
export function GraphMethod({ options: { algorithm, tieBreak, reopen }, onChange }: Props): JSX.Element {
  return (
    <>
      {algorithm !== "bidirectional" && algorithm !== "idastar" && (
        <Toggle
          label="Ties in alphabetical order"
          on={tieBreak === "alphabetical"}
          onChange={(on) => onChange({ tieBreak: on ? "alphabetical" : undefined })}
        />
      )}
      {(algorithm === "astar" || algorithm === "weighted-astar") && (
        <Toggle
          label="Reopen a node on a cheaper way"
          on={reopen === true}
          onChange={(on) => onChange({ reopen: on || undefined })}
        />
      )}
    </>
  );
}

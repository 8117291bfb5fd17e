import type { JSX } from "preact";
import { type SolveOptions, strategies } from "../../engine/options.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { strategyLabels } from "../../modes/search/methods.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { partOf } from "./heights.ts";

export function PartChoice(): JSX.Element {
  const lab = useLab();
  return (
    <Select
      label="Part"
      value={`${partOf(lab.options.value)}`}
      choices={[
        ["1", "1: from S"],
        ["2", "2: from any lowest cell"],
      ]}
      onChange={(part) => lab.setOptions({ part: part === "2" ? 2 : undefined, strategy: undefined })}
    />
  );
}

export function StrategyChoice({
  options,
  onChange,
}: {
  options: SolveOptions;
  onChange(changes: SolveOptions): void;
}): JSX.Element | null {
  if (partOf(useLab().options.value) === 1) return null;
  return (
    <Select
      label="Strategy"
      value={options.strategy ?? "reverse"}
      choices={strategies.map((name) => [name, strategyLabels[name]])}
      onChange={(strategy) => onChange({ strategy })}
    />
  );
}

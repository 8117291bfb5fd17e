import type { JSX } from "preact";
import { isGrid } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { choosing, methodChoices, methods, type MethodSetting } from "./methods.ts";

const gridHeuristics = ["manhattan", "octile", "euclidean", "chebyshev", "none"] as const;

interface Props {
  options: SolveOptions;
  onChange(changes: SolveOptions): void;
}

function NumberField({
  label,
  name,
  options,
  onChange,
  ...range
}: Props & { label: string; name: "weight" | "budget"; min: number; step: number | "any" }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        placeholder="default"
        {...range}
        value={options[name] ?? ""}
        onChange={({ currentTarget: { value } }) =>
          onChange({ [name]: value === "" ? undefined : Number(value) })
        }
      />
    </label>
  );
}

function HeuristicField({ options, onChange }: Props): JSX.Element {
  const lab = useLab();
  const board = lab.board.value;
  const usual = board && !isGrid(board) ? (["manhattan", "none"] as const) : gridHeuristics;
  const offered = lab.kind.value?.heuristics ?? usual;
  return (
    <Select
      label="Heuristic"
      value={options.heuristic ?? ""}
      choices={[
        ["", board && !isGrid(board) ? "Suit the puzzle" : "Suit the moves"],
        ...offered.map((name) => [name, sentenceCase(name)] as const),
      ]}
      onChange={(name) => onChange({ heuristic: name || undefined })}
    />
  );
}

const fields: Record<MethodSetting, (props: Props) => JSX.Element> = {
  heuristic: HeuristicField,
  tieBreak: ({ options, onChange }) => (
    <Select
      label="Among equals"
      value={options.tieBreak ?? ""}
      choices={[
        ["", "Default"],
        ["nearest-goal", "Nearest the goal"],
        ["oldest", "Oldest first"],
        ["newest", "Newest first"],
        ...(options.tieBreak === "alphabetical" ? [["alphabetical", "Alphabetical"] as const] : []),
      ]}
      onChange={(name) => onChange({ tieBreak: name || undefined })}
    />
  ),
  weight: (props) => <NumberField {...props} label="Weight" name="weight" min={0} step="any" />,
  budget: (props) => <NumberField {...props} label="Budget" name="budget" min={1} step={1} />,
};

export function AlgorithmSelect({
  options,
  onChange,
  label = "Algorithm",
}: Props & { label?: string }): JSX.Element {
  return (
    <Select
      label={label}
      value={options.algorithm ?? ""}
      choices={[["", "Fastest exact"], ...methodChoices]}
      onChange={(name) => onChange(choosing(name || undefined))}
    />
  );
}

export function MethodSettings(props: Props): JSX.Element | null {
  const settings = methods[props.options.algorithm!]?.settings ?? [];
  if (settings.length === 0) return null;
  return (
    <details class="fold" open={settings.some((name) => props.options[name] !== undefined) || undefined}>
      <summary>Tune it</summary>
      <div class="field-grid">
        {settings.map((name) => {
          const Field = fields[name];
          return <Field key={name} {...props} />;
        })}
      </div>
    </details>
  );
}

import type { JSX } from "preact";
import { valueFrom } from "../../engine/option-text.ts";
import { type DeclaredOption, optionsIn } from "../../engine/options.ts";
import { rulesInForce, usualRules } from "../../modes/problems/problem.ts";
import { Select, Toggle } from "../../ui/controls/Choices.tsx";
import { ruleLabels } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { isKey, itemsOf, stop } from "./items.ts";

/** What an empty field means, where that is not "none". */
const whenEmpty: Record<string, string> = { diagonalCost: "√2", minRun: "any", maxRun: "any", legs: "1" };

const write = (value: unknown): string => (Array.isArray(value) ? value.join(" ") : String(value ?? ""));

function RuleField({ option }: { option: DeclaredOption }): JSX.Element {
  const lab = useLab();
  const { name, type, choices, least, most, words } = option;
  const [own, usual] = [lab.options.value, usualRules(lab)].map((rules) => Reflect.get(rules, name));
  const label = ruleLabels[name];
  const set = (value: unknown): void => lab.setOptions({ [name]: value === usual ? undefined : value });
  if (type === "flag")
    return (
      <Toggle
        label={label}
        on={own ?? usual ?? false}
        onChange={(on) => set(on || (usual ? false : undefined))}
      />
    );
  if (choices) {
    const offered = (usual ? choices : ["", ...choices]).map(
      (choice) => [choice, sentenceCase(choice || "any")] as const,
    );
    return (
      <Select
        label={label}
        value={own ?? usual ?? ""}
        choices={offered}
        onChange={(choice) => set(choice || undefined)}
      />
    );
  }
  const limits =
    type === "places"
      ? { pattern: String.raw`[\s;]*(\d+\s*,\s*\d+[\s;]*)*` }
      : { type: "number" as const, min: least, max: most, step: type === "integer" ? 1 : "any" };
  return (
    <label class="field" title={sentenceCase(words)}>
      {label}
      <input
        {...limits}
        placeholder={write(usual) || (whenEmpty[name] ?? "none")}
        value={write(own)}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() &&
          set(input.value.trim() === "" ? undefined : valueFrom(input.value, option))
        }
      />
    </label>
  );
}

/** What the board's items make of its goal, with the way to change that. */
function Aim(): JSX.Element | null {
  const lab = useLab();
  const [board, options] = [lab.boardOf("maze"), lab.options.value];
  const items = itemsOf(board, options);
  if (options.to || !items) return null;
  if (items.includes(stop))
    return <p class="muted">Stops take the place of the goal: visit all, in any order.</p>;
  if (!items.some(isKey)) return null;
  if (board.goals.length === 0) return <p class="muted">With no goal, the aim is to collect every key.</p>;
  if (!lab.editable.value) return null;
  return (
    <button class="button" onClick={() => lab.edit({ ...board, goals: [] })}>
      Collect every key, with no goal
    </button>
  );
}

export function RuleForm(): JSX.Element {
  const lab = useLab();
  const rules = rulesInForce(lab);
  // Stops are placed with their brush, so their field shows only where a link has filled it.
  const isIdle: Record<string, boolean> = { diagonalCost: `${rules.moves ?? 4}` === "4", stops: true };
  const offered = optionsIn("rule").filter(
    ({ name }) => name in ruleLabels && (name in rules || !isIdle[name]),
  );
  const fieldsOf = (areFlags: boolean): JSX.Element[] =>
    offered
      .filter(({ type }) => (type === "flag") === areFlags)
      .map((option) => <RuleField key={option.name} option={option} />);
  return (
    <div class="stack">
      <div class="field-grid">{fieldsOf(false)}</div>
      {fieldsOf(true)}
      <Aim />
      {lab.editable.value && !lab.tools.unfolded.value && (
        <button class="button" onClick={() => (lab.tools.unfolded.value = true)}>
          Draw keys, doors, stops or hazards
        </button>
      )}
    </div>
  );
}

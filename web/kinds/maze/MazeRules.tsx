import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rulesInForce, usualRules } from "../../modes/problems/problem.ts";
import { Select } from "../../ui/controls/Choices.tsx";
import { lazy } from "../../ui/controls/lazy.tsx";
import { ruleLabels } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";

const RuleForm = lazy(async () => (await import("./RuleForm.tsx")).RuleForm);

export function MoveRule(): JSX.Element | null {
  const lab = useLab();
  const moves = `${rulesInForce(lab).moves ?? 4}` as const;
  if (lab.boardOf("maze").sides && moves === "4") return null;
  return (
    <Select
      label="Moves"
      value={moves}
      choices={[
        ["4", "4: no diagonals"],
        ["8", "8: diagonals, clear of corners"],
        ["8-cut", "8-cut: diagonals past a corner"],
        ["8-any", "8-any: diagonals between walls"],
      ]}
      onChange={(chosen) =>
        lab.setOptions({
          moves: chosen === `${usualRules(lab).moves ?? 4}` ? undefined : chosen,
          ...(chosen === "4" && { diagonalCost: undefined }),
        })
      }
    />
  );
}

export function MazeRules(): JSX.Element {
  const { options } = useLab();
  const inUse = Object.keys(options.value).filter((name) => name in ruleLabels).length;
  const isOpen = useSignal(inUse > 0);
  return (
    <>
      <MoveRule />
      <details
        class="fold"
        open={isOpen.value}
        onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
      >
        <summary>More rules{inUse > 0 && ` (${inUse})`}</summary>
        {isOpen.value && <RuleForm />}
      </details>
    </>
  );
}

import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Select } from "../../ui/controls/Choices.tsx";
import { WordEntry } from "../../ui/controls/WordEntry.tsx";
import { EndsForm } from "../../ui/editing/EndsForm.tsx";
import { askedBoard, editAsked, itemsIn, useCheckedEdit } from "../../ui/editing/named-ends.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { refitted } from "./map.ts";

const mostChips = 40;

function numbersFrom(least: number, most: number): [string, string][] {
  return Array.from({ length: most - least + 1 }, (_, index) => [`${least + index}`, `${least + index}`]);
}

function DeadEnds(): JSX.Element {
  const lab = useLab();
  const board = askedBoard(lab, "lock");
  const { deadends } = board;
  const remove = (code: string, chip: HTMLElement): void => {
    const item = chip.parentElement!;
    (item.nextElementSibling ?? item.previousElementSibling)?.querySelector("button")?.focus();
    editAsked(lab, { ...board, deadends: deadends.filter((other) => other !== code) });
  };
  return (
    <>
      <div class="row dead-ends-head">
        <span class="muted">{counted(deadends.length, "dead end")}</span>
        {lab.editable.value && deadends.length > 1 && (
          <button class="button quiet" onClick={() => editAsked(lab, { ...board, deadends: [] })}>
            Remove all
          </button>
        )}
      </div>
      <ul class="chips" aria-label="Dead ends">
        {deadends.length > mostChips && (
          <li class="muted">{formatNumber(deadends.length - mostChips)} earlier, and</li>
        )}
        {deadends.slice(-mostChips).map((code) => (
          <li key={code}>
            {lab.editable.value ? (
              <button
                class="chip"
                aria-label={`Remove ${code}`}
                onClick={(event) => remove(code, event.currentTarget)}
              >
                {code}
                <X size={12} aria-hidden />
              </button>
            ) : (
              <span class="chip">{code}</span>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function LockRules(): JSX.Element | null {
  const lab = useLab();
  const board = askedBoard(lab, "lock");
  const { problem, edit } = useCheckedEdit("lock");
  // Play lists the dead ends under the wheels.
  if (!lab.editable.value) return lab.mode.value?.name === "play" ? null : <DeadEnds />;
  const wheels = board.start.length;
  return (
    <>
      <DeadEnds />
      <WordEntry
        label="Add dead ends"
        action="Add"
        digits
        problem={problem}
        onEnter={(codes) => edit((lock) => ({ ...lock, deadends: [...lock.deadends, ...itemsIn(codes)] }))}
      />
      <details class="fold lock-shape">
        <summary>Start, target and wheels</summary>
        <EndsForm kind="lock" labels={["Start", "Target"]} action="Set" digits />
        <div class="row">
          <Select
            label="Number of wheels"
            value={`${wheels}`}
            choices={numbersFrom(1, 7)}
            onChange={(count) => editAsked(lab, refitted(board, Number(count), board.symbols))}
          />
          <Select
            label="Symbols on each"
            value={`${board.symbols}`}
            choices={numbersFrom(2, 10)}
            onChange={(count) => editAsked(lab, refitted(board, wheels, Number(count)))}
          />
        </div>
      </details>
    </>
  );
}

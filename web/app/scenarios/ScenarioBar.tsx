import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Question } from "../../engine/jobs/solving.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { agrees, fitsMap, mapNameOf, type Scenario } from "../../engine/scenarios.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { sayFailure } from "../../ui/page-words.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { usePage } from "../page.ts";

const queries = (count: number): string => counted(count, "query", "queries");

function isAsked({ from, to }: Scenario, options: SolveOptions | undefined): boolean {
  return String([from, to]) === String([options?.from, options?.to]);
}

function RunAll({ scenarios, onPick }: { scenarios: Scenario[]; onPick(index: number): void }): JSX.Element {
  const lab = useLab();
  const asked = useSignal<Question | undefined>(undefined);
  const batch = useQuery("runAllScenarios", () => asked.value && { ...asked.value, scenarios });
  const [board, { from: _from, to: _to, ...options }] = [lab.board.value!, lab.options.value];
  // A result holds only for the board and the algorithm that gave it.
  useEffect(() => void (asked.value = undefined), [board, JSON.stringify(options)]);

  if (batch.state.value === "working") {
    return (
      <>
        <progress aria-label="Queries run" value={batch.progress.value} max={scenarios.length} />
        <button class="button" onClick={() => (asked.value = undefined)}>
          Stop
        </button>
      </>
    );
  }
  const results = batch.answer.value?.output;
  if (!results) {
    return (
      <>
        <button class="button" onClick={() => (asked.value = { board, options })}>
          Run all
        </button>
        {batch.error.value && <span>{sayFailure(batch.error.value)}</span>}
      </>
    );
  }
  const firstWrong = results.findIndex((result) => !result.agrees);
  return (
    <>
      <strong>
        {formatNumber(results.filter((result) => result.agrees).length)} of {queries(results.length)} gave the
        stated length.
      </strong>
      {firstWrong >= 0 && (
        <button class="button" onClick={() => onPick(firstWrong)}>
          Show the first that did not
        </button>
      )}
    </>
  );
}

function Stepper({ scenarios }: { scenarios: Scenario[] }): JSX.Element {
  const lab = useLab();
  const index = useSignal(0);
  const pick = (wanted: number): void => {
    index.value = Math.min(Math.max(Math.round(wanted) || 0, 0), scenarios.length - 1);
    const { from, to } = scenarios[index.value];
    lab.timeline.seek(Infinity);
    lab.setOptions({ from, to, moves: lab.options.peek().moves ?? "8" });
  };
  useEffect(() => pick(index.peek()), [lab.shown.value]);

  const scenario = scenarios[index.value];
  const solved = lab.search.solved.value;
  const cost =
    isAsked(scenario, solved?.options) && !lab.mode.value?.hidesAnswer ? solved!.result.cost : undefined;
  return (
    <>
      <span class="scenario-steps">
        <IconButton
          label="Previous query"
          icon={ChevronLeft}
          disabled={index.value === 0}
          onClick={() => pick(index.value - 1)}
        />
        <label>
          Query{" "}
          <input
            type="number"
            min={1}
            max={scenarios.length}
            value={index.value + 1}
            onChange={(event) => pick(event.currentTarget.valueAsNumber - 1)}
          />
        </label>
        of {formatNumber(scenarios.length)}
        <IconButton
          label="Next query"
          icon={ChevronRight}
          disabled={index.value === scenarios.length - 1}
          onClick={() => pick(index.value + 1)}
        />
      </span>
      <span>
        Stated length {formatNumber(scenario.length)}
        {cost !== undefined &&
          (agrees(cost, scenario)
            ? ", as found"
            : `, but found ${cost === null ? "no way" : formatNumber(cost)}`)}
        .
      </span>
      <RunAll scenarios={scenarios} onPick={pick} />
    </>
  );
}

/** The queries of a Moving AI .scen file, on the map that is open. */
export function ScenarioBar(): JSX.Element | null {
  const { lab, scenarioFile } = usePage();
  const [board, title] = [lab.board.value, lab.title.value];
  const read = useQuery("readScenarios", () =>
    scenarioFile.value ? { source: scenarioFile.value } : undefined,
  );
  const [all, error] = [read.answer.value?.output, read.error.value];
  const fitting = all?.filter((scenario) => board?.kind === "maze" && fitsMap(scenario, board)) ?? [];
  // A file may ask about several maps of one size.
  const name =
    fitting.map(mapNameOf).find((other) => other === title) ?? (fitting[0] && mapNameOf(fitting[0]));
  const scenarios = fitting.filter((scenario) => mapNameOf(scenario) === name);
  // Queries wait for their map, but do not follow the user on to other puzzles.
  const fitted = useRef<Scenario[]>(undefined);
  if (scenarios.length > 0) fitted.current = all;
  if (all ? scenarios.length === 0 && fitted.current === all : !error) return null;
  return (
    <section class={error ? "notice bad" : "notice scenarios"} aria-label="Queries" aria-live="polite">
      {error ? (
        <span>{sayFailure(error)}</span>
      ) : scenarios.length > 0 ? (
        <Stepper
          key={[name, scenarios.length, read.answer.value!.input.source.length].join()}
          scenarios={scenarios}
        />
      ) : (
        <span>
          {queries(all!.length)} for {mapNameOf(all![0])}, of {all![0].width}×{all![0].height}: open or drop
          that map.
        </span>
      )}
      <IconButton label="Close the queries" icon={X} onClick={() => (scenarioFile.value = undefined)} />
    </section>
  );
}

import { batch, useComputed, useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SolveOptions } from "../../engine/options.ts";
import { agrees, fitsMap, mapNameOf, type Scenario } from "../../engine/scenarios.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import { countedQueries, RunAll } from "./RunAll.tsx";

function isAsked({ from, to }: Scenario, options: SolveOptions | undefined): boolean {
  return String([from, to]) === String([options?.from, options?.to]);
}

function Stepper({ scenarios }: { scenarios: Scenario[] }): JSX.Element {
  const lab = useLab();
  const index = useSignal(
    Math.max(
      0,
      scenarios.findIndex((scenario) => isAsked(scenario, lab.options.peek())),
    ),
  );
  const pick = (wanted: number): void => {
    index.value = Math.min(Math.max(Math.round(wanted) || 0, 0), scenarios.length - 1);
    const { from, to } = scenarios[index.value];
    lab.timeline.seek(Infinity);
    lab.setOptions({ from, to });
  };

  const scenario = scenarios[index.value];
  const solved = lab.search.solved.value;
  const cost = isAsked(scenario, solved?.options) ? solved?.result.cost : undefined;
  const hasOtherMoves = `${lab.options.value.moves}` !== "8";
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
      {!lab.hidesAnswer.value && (
        <>
          <span>
            Stated length {formatNumber(scenario.length)}
            {cost !== undefined &&
              (agrees(cost, scenario)
                ? ", as found"
                : `, but found ${cost === null ? "no way" : formatNumber(cost)}`)}
            .{hasOtherMoves && " The file’s lengths are for 8 moves."}
          </span>
          <RunAll scenarios={scenarios} onPick={pick} />
        </>
      )}
    </>
  );
}

const stemOf = (fileName: string): string => fileName.toLowerCase().replace(/(\.(map|txt))+$/, "");

/** The queries of a Moving AI .scen file. They apply to a map of their size that has their map's name, or that the user says is theirs. */
export function ScenarioBar(): JSX.Element | null {
  const lab = useLab();
  const [board, title, { queries }] = [lab.board.value, lab.title.value, lab.attachments.value];
  const source = useComputed(() => lab.attachments.value.queries?.source);
  const read = useQuery("readScenarios", () => (source.value ? { source: source.value } : undefined));
  const [answer, error] = [read.answer.value, read.error.value];
  const all = answer?.input.source === queries?.source ? answer?.output : undefined;
  const fitting = all?.filter((scenario) => board?.kind === "maze" && fitsMap(scenario, board)) ?? [];
  const scenarios = fitting.filter((scenario) => mapNameOf(scenario) === queries?.map);

  const apply = (first: Scenario): void =>
    batch(() => {
      lab.attach({ queries: queries && { ...queries, map: mapNameOf(first), hasFoundMap: true } });
      lab.timeline.seek(Infinity);
      lab.setOptions({ from: first.from, to: first.to, moves: lab.options.peek().moves ?? "8" });
    });
  const named = queries?.map
    ? undefined
    : fitting.find((scenario) => stemOf(mapNameOf(scenario)) === stemOf(title));
  useLayoutEffect(() => named && apply(named), [named, queries]);

  // Queries wait for their map, but do not follow the user on to other puzzles.
  if (all ? scenarios.length === 0 && queries?.hasFoundMap : !error) return null;
  const [awaited] = fitting.length > 0 ? fitting : (all ?? []);
  return (
    <section class={error ? "notice bad" : "notice scenarios"} aria-label="Queries" aria-live="polite">
      {error && <span>{sayFailure(error)}</span>}
      {scenarios.length > 0 && <Stepper key={lab.shown.value} scenarios={scenarios} />}
      {all && scenarios.length === 0 && (
        <span>
          {countedQueries(all.length)} for {mapNameOf(awaited)}, of {awaited.width}×{awaited.height}: open or
          drop that map.
        </span>
      )}
      {scenarios.length === 0 && fitting.length > 0 && (
        <button class="button" onClick={() => apply(awaited)}>
          This is that map
        </button>
      )}
      <IconButton label="Close the queries" icon={X} onClick={() => lab.attach({ queries: undefined })} />
    </section>
  );
}

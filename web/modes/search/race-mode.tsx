import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import type { SolveOptions } from "../../engine/options.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { Answer } from "../../ui/controls/Answer.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { TimelineBar } from "../../ui/controls/TimelineBar.tsx";
import { Working } from "../../ui/controls/Working.tsx";
import type { Mode } from "../../ui/kind.ts";
import { useLab, useTimelineLength } from "../../ui/state/hooks.ts";
import { formatCost, formatNumber } from "../../ui/wording.ts";
import { AlgorithmSelect, MethodSettings } from "./MethodForm.tsx";
import { Overlays } from "./Overlays.tsx";
import { fewestRunners, lanesOf, mostRunners, type Runner, runnerName, runnersOf } from "./race.ts";
import { excessOf, sayError } from "./SearchAnswer.tsx";
import { searchLegend } from "./search-picture.ts";
import { SearchFigure } from "./SearchBoard.tsx";
import { Posed } from "../problems/Posed.tsx";

function Lane({ method, search }: Runner): JSX.Element {
  const { timeline } = useLab();
  const [result, error] = [search.solved.value?.result, search.error.value];
  const isOver = result && timeline.step.value >= result.expanded;
  const outcome = result?.found
    ? `cost ${formatCost(result.cost!)}`
    : result?.outOfBudget
      ? "out of budget"
      : "no way";
  return (
    <section class="lane" aria-label={runnerName(method.value!)}>
      <h2>
        {runnerName(method.value!)}
        <span class={isOver ? "lane-state done" : "lane-state"}>
          {result &&
            (isOver
              ? `${outcome}, after ${formatNumber(result.expanded)}`
              : formatNumber(timeline.step.value))}
        </span>
      </h2>
      {error ? <p class="notice bad">{sayError(error)}</p> : <SearchFigure search={search} racing />}
    </section>
  );
}

function Stage(): JSX.Element {
  const lab = useLab();
  const lanes = lanesOf(lab);
  const longest = lanes
    .map(({ search }) => search.traced.value)
    .toSorted((a, b) => (b?.trace.order.length ?? 0) - (a?.trace.order.length ?? 0))[0];
  useTimelineLength(longest?.trace.order.length ?? 0);
  const look = lab.look.value;
  const isWide = look !== undefined && look.width > 1.25 * look.height;
  const legend = searchLegend({
    traced: longest,
    step: lab.timeline.atEnd.value ? Infinity : 0,
    overlays: lab.overlays.value,
  });
  return (
    <>
      <div class={`lanes of-${lanes.length} ${isWide ? "wide" : ""}`}>
        {lanes.map((lane, index) => (
          <Lane key={index} {...lane} />
        ))}
      </div>
      {!lab.kind.value?.showsOnePlace && <Legend entries={legend} />}
      <Working queries={lanes.flatMap(({ search }) => search.queries)} />
      <TimelineBar />
    </>
  );
}

function sayRace(lanes: Runner[]): string {
  const finishers = lanes.flatMap(({ method, search }) =>
    search.solved.value ? [{ name: runnerName(method.value!), ...search.solved.value }] : [],
  );
  const unfinished = lanes.filter(({ search }) => !search.solved.value && !search.error.value);
  if (unfinished.some(({ search }) => search.isCancelled.value)) return "The race was cancelled.";
  if (unfinished.length > 0) return "Racing…";
  const [winner] = finishers
    .filter((solved) => excessOf(solved) === 0)
    .toSorted((a, b) => a.result.expanded - b.result.expanded);
  if (winner)
    return `The best cost is ${formatCost(winner.best!)}. ${winner.name} found it with the least work: ${formatNumber(winner.result.expanded)} expanded.`;
  if (finishers.length === 0) return "None of these can search this puzzle.";
  return finishers[0].best === null
    ? "There is no way."
    : `None of these found the best cost, ${formatCost(finishers[0].best)}.`;
}

function Results({ lanes }: { lanes: Runner[] }): JSX.Element {
  return (
    <table class="table race-results">
      <thead>
        <tr>
          {["Cost", "Excess", "Expanded", "Peak frontier", "Time, ms"].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      {lanes.map(({ method, search, timing }, index) => {
        const solved = search.solved.value;
        const [excess, time] = [solved && excessOf(solved), timing.answer.value?.output];
        return (
          <tbody key={index}>
            <tr>
              <th colSpan={5} scope="rowgroup">
                {runnerName(method.value!)}
              </th>
            </tr>
            <tr>
              <td>{solved?.result.found ? formatCost(solved.result.cost!) : "–"}</td>
              <td class={excess ? "bad" : undefined}>
                {excess === undefined ? "–" : `${excess ? "+" : ""}${formatCost(excess)}`}
              </td>
              <td>{solved ? formatNumber(solved.result.expanded) : "–"}</td>
              <td>{solved ? formatNumber(solved.result.peakFrontier) : "–"}</td>
              <td>{time === undefined ? "–" : formatNumber(Number(time.toPrecision(2)))}</td>
            </tr>
          </tbody>
        );
      })}
    </table>
  );
}

function Entries(): JSX.Element {
  const lab = useLab();
  const runners = runnersOf(lab);
  const enter = (entries: SolveOptions[]): void => lab.setExtra("race", JSON.parse(JSON.stringify(entries)));
  const newcomer = (["greedy", "bidirectional", "bfs"] as const).find(
    (name) => !runners.some(({ algorithm }) => algorithm === name),
  );
  const Strategy = lab.kind.value?.Strategy;
  return (
    <div class="section">
      {runners.map((options, index) => {
        const onChange = (changes: SolveOptions): void =>
          enter(runners.with(index, { ...options, ...changes }));
        return (
          <div key={index} class="race-entry">
            <div class="row">
              <AlgorithmSelect label={`Runner ${index + 1}`} options={options} onChange={onChange} />
              {runners.length > fewestRunners && (
                <IconButton
                  label={`Remove runner ${index + 1}`}
                  icon={X}
                  onClick={() => enter(runners.toSpliced(index, 1))}
                />
              )}
            </div>
            {Strategy && <Strategy options={options} onChange={onChange} />}
            <MethodSettings options={options} onChange={onChange} />
          </div>
        );
      })}
      {runners.length < mostRunners && (
        <button class="button" onClick={() => enter([...runners, { algorithm: newcomer }])}>
          <Plus size={16} aria-hidden /> Add a runner
        </button>
      )}
    </div>
  );
}

function Panel(): JSX.Element {
  const lab = useLab();
  const lanes = lanesOf(lab);
  const { Rules } = lab.kind.value!;
  return (
    <>
      <Answer figures={[]} sentence={sayRace(lanes)}>
        <Results lanes={lanes} />
      </Answer>
      <Posed />
      <Entries />
      {Rules && (
        <div class="section">
          <Rules />
        </div>
      )}
      <Overlays />
    </>
  );
}

export const raceMode: Mode = { name: "race", label: "Race", Stage, Panel, edits: true };

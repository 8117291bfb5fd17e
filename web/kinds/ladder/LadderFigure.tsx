import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { EndsForm } from "../../ui/editing/EndsForm.tsx";
import { asAsked } from "../../ui/editing/named-ends.ts";
import { searchLegend } from "../../modes/search/search-picture.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { Ladder, type LadderProps } from "./Ladder.tsx";

/** The latest trace whose words are known too: a state means another word once the list has changed. */
function useNamedTrace(search: Search): LadderProps | undefined {
  const atlas = useQuery("atlas", () => search.question.value, { inputs: [search] }).answer.value;
  const traced = search.traced.value;
  const latest = useRef<LadderProps | undefined>(undefined);
  if (search.error.value) latest.current = undefined;
  else if (traced?.board.kind === "ladder" && atlas?.input.board === traced.board) {
    latest.current = { traced, board: asAsked(traced.board, traced.options), ...atlas.output };
  }
  return latest.current;
}

function LadderLegend({ traced }: LadderProps): JSX.Element {
  const { timeline } = useLab();
  const isOver = timeline.atEnd.value;
  const [, ...search] = searchLegend({ traced, step: isOver ? Infinity : 0, overlays: [] });
  const entries: LegendEntry[] = [{ label: "changed letter", colors: ["path"] }];
  if (isOver && traced.result.found) entries.push({ label: "on a shortest ladder", colors: ["shortest"] });
  return <Legend entries={[...entries, ...search]} />;
}

export function LadderFigure({ search, racing }: { search: Search; racing: boolean }): JSX.Element {
  const lab = useLab();
  const named = useNamedTrace(search);
  return (
    <div class="ladder-figure">
      {!racing && lab.editable.value && (
        <EndsForm kind="ladder" labels={["First word", "Last word"]} action="Solve" />
      )}
      {named && !racing && (
        <p class="ladder-head" aria-hidden>
          <span>changes</span>
          <span>words reached, a dot for each</span>
        </p>
      )}
      {named && <Ladder {...named} />}
      {named && !racing && <LadderLegend {...named} />}
    </div>
  );
}

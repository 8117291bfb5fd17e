import { useSignalEffect } from "@preact/signals";
import { Plus, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { searchLegend } from "../../modes/search/search-picture.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { GraphEditor } from "./editor.ts";
import { useEstimates } from "./Estimates.tsx";
import { GraphView, TooLarge } from "./GraphView.tsx";
import { Handles } from "./Handles.tsx";
import { type Layout, layoutOf } from "./layout.ts";
import { endMarks, faultMarks, legendOf, searchMarks } from "./marks.ts";
import { NodeButton } from "./NodeButton.tsx";
import { Popover } from "./Popover.tsx";

function EditBar({ editor, layout: { frame } }: { editor: GraphEditor; layout: Layout }): JSX.Element {
  const lab = useLab();
  const { node, joins } = editor.selection.value ?? {};
  return (
    <div class="graph-bar">
      <IconButton
        label="Add a node"
        icon={Plus}
        onClick={() => editor.addNode([frame.left + frame.width, frame.top + frame.height / 2])}
      />
      <IconButton
        label="Lay out afresh"
        icon={Shuffle}
        onClick={() => editor.edit((board) => ({ ...board, positions: [] }))}
      />
      <p class="muted" aria-live="polite">
        {joins
          ? `Pick the node to join ${lab.boardOf("graph").nodes[node!]} to.`
          : "Pick a node, a cost or an empty spot to edit."}
      </p>
    </div>
  );
}

export function GraphFigure({ search, racing }: { search: Search; racing: boolean }): JSX.Element {
  const lab = useLab();
  const board = lab.boardOf("graph");
  const editor = useMemo(() => new GraphEditor(lab), [lab]);
  useSignalEffect(() => void (lab.shown.value && editor.select(undefined)));
  const estimates = useEstimates();
  const own = layoutOf(board);
  if (!own) return <TooLarge board={board} />;

  const layout = { ...own, frame: editor.heldFrame.value ?? own.frame };
  const latest = search.traced.value;
  // After a node is deleted, an older trace's numbers mean other nodes.
  const traced =
    latest?.board.kind === "graph" && latest.board.nodes.length === board.nodes.length ? latest : undefined;
  const step = Math.min(lab.timeline.position.value ?? Infinity, traced?.trace.order.length ?? 0);
  const marks = {
    ...endMarks(board, lab.options.value),
    ...faultMarks(estimates),
    ...(traced && searchMarks(traced, step, lab.hidesAnswer.value)),
  };
  const edits = lab.editable.value && !racing;
  return (
    <div class="graph-figure" onKeyDown={({ key }) => key === "Escape" && editor.select(undefined)}>
      {edits && <EditBar editor={editor} layout={layout} />}
      <GraphView board={board} layout={layout} marks={marks}>
        {(plane) =>
          edits ? (
            <>
              <Handles board={board} layout={layout} marks={marks} plane={plane} editor={editor} />
              <Popover board={board} layout={layout} plane={plane} editor={editor} />
            </>
          ) : (
            layout.nodes.map((box, node) => (
              <NodeButton key={node} board={board} marks={marks} node={node} style={plane.styleOf(box)} />
            ))
          )
        }
      </GraphView>
      {!racing && <Legend entries={[...legendOf(marks), ...searchLegend({ traced, step, overlays: [] })]} />}
    </div>
  );
}

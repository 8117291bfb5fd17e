import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GraphBoard, Point } from "../../engine/boards.ts";
import { preventFling } from "../../ui/fling.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { GraphEditor } from "./editor.ts";
import { withoutEdges, withoutNode } from "./edits.ts";
import type { Plane } from "./GraphView.tsx";
import type { Layout } from "./layout.ts";
import { NodeButton } from "./NodeButton.tsx";
import type { Marks } from "./picture.ts";

interface Props {
  board: GraphBoard;
  layout: Layout;
  marks: Marks;
  plane: Plane;
  editor: GraphEditor;
}

const nudges: Record<string, Point> = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, -0.5],
  ArrowDown: [0, 0.5],
};
const isDelete = ({ key }: KeyboardEvent): boolean => key === "Delete" || key === "Backspace";

function NodeHandle({ board, layout, marks, plane, editor, node }: Props & { node: number }): JSX.Element {
  const lab = useLab();
  const box = layout.nodes[node];
  const drag = useRef<{ grip: Point; hasMoved: boolean; takeBack(): void } | undefined>(undefined);
  const wasDragged = useRef(false);
  const release = (): void => {
    wasDragged.current = drag.current?.hasMoved ?? false;
    drag.current = editor.heldFrame.value = undefined;
  };
  return (
    <NodeButton
      board={board}
      marks={marks}
      node={node}
      style={{ ...plane.styleOf(box), touchAction: "none" }}
      aria-pressed={editor.selection.value?.node === node}
      onPointerDown={(event) => {
        const [x, y] = plane.pointAt(event);
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { grip: [x - box.x, y - box.y], hasMoved: false, takeBack: lab.bookmark() };
        editor.heldFrame.value = layout.frame;
      }}
      onPointerMove={(event) => {
        if (!drag.current) return;
        const { grip, hasMoved } = drag.current;
        const [x, y] = plane.pointAt(event);
        const to: Point = [x - grip[0], y - grip[1]];
        if (!hasMoved && Math.hypot(to[0] - box.x, to[1] - box.y) < 0.25) return;
        drag.current.hasMoved = true;
        editor.move(node, to, hasMoved);
      }}
      onTouchMove={(event) => drag.current?.hasMoved && preventFling(event)}
      onPointerUp={release}
      onPointerCancel={() => (drag.current?.takeBack(), release())}
      onClick={(event) => (wasDragged.current && event.detail > 0) || editor.pick(node, event.shiftKey)}
      onKeyDown={(event) => {
        const nudge = nudges[event.key];
        if (nudge) editor.move(node, [box.x + nudge[0], box.y + nudge[1]], event.repeat);
        else if (isDelete(event)) editor.remove((graph) => withoutNode(graph, node));
        else return;
        event.preventDefault();
      }}
    />
  );
}

/** The controls over a graph that can be edited. */
export function Handles(props: Props): JSX.Element {
  const { board, layout, plane, editor } = props;
  const selection = editor.selection.value;
  return (
    <>
      <div
        class="graph-ground"
        onClick={(event) => (selection ? editor.select(undefined) : editor.addNode(plane.pointAt(event)))}
      />
      {layout.nodes.map((_, node) => (
        <NodeHandle key={node} {...props} node={node} />
      ))}
      {layout.edges.map(({ label }, edge) => (
        <button
          key={edge}
          type="button"
          class="graph-cost"
          style={plane.styleOf(label)}
          aria-label={`${board.nodes[board.from[edge]]} ${board.oneWay[edge] ? "to" : "and"} ${board.nodes[board.to[edge]]}, cost ${board.costs[edge]}`}
          aria-pressed={selection?.edge === edge}
          onClick={() => editor.select({ edge })}
          onKeyDown={(event) =>
            isDelete(event) && editor.remove((graph) => withoutEdges(graph, (other) => other === edge))
          }
        />
      ))}
    </>
  );
}

import type { JSX } from "preact";
import type { Place } from "../../engine/boards.ts";
import { TypedMoves } from "../../modes/play/TypedMoves.tsx";
import type { PlayerProps, WalkProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { GraphView } from "./GraphView.tsx";
import { layoutOf } from "./layout.ts";
import { endMarks } from "./marks.ts";
import { NodeButton } from "./NodeButton.tsx";
import type { Marks } from "./picture.ts";

interface Props extends WalkProps {
  hint?: Place | null;
  onPick?(name: string): void;
}

/** A walk on the graph, with nothing of any search. */
export function GraphWalk({ path, best = [], hint, onPick }: Props): JSX.Element | null {
  const lab = useLab();
  const board = lab.boardOf("graph");
  const layout = layoutOf(board);
  if (!layout) return null;
  const nodesOf = (places: Place[]): number[] =>
    places.map((place) => board.nodes.findIndex((name) => name === place));
  const marks: Marks = {
    ...endMarks(board, lab.options.value),
    ways: [
      { nodes: nodesOf(best), color: "otherPath", width: 0.26 },
      { nodes: nodesOf(path), color: "path" },
    ],
    fillOf: (node) =>
      board.nodes[node] === path.at(-1) ? "current" : board.nodes[node] === hint ? "shortest" : undefined,
  };
  return (
    <GraphView board={board} layout={layout} marks={marks}>
      {(plane) =>
        layout.nodes.map((box, node) => (
          <NodeButton
            key={node}
            board={board}
            marks={marks}
            node={node}
            style={plane.styleOf(box)}
            onClick={() => onPick?.(board.nodes[node])}
          />
        ))
      }
    </GraphView>
  );
}

export function GraphControls(props: PlayerProps): JSX.Element {
  const { game, progress } = props;
  if (!layoutOf(useLab().boardOf("graph"))) return <TypedMoves {...props} label="Next node" />;
  return (
    <GraphWalk path={progress.path} hint={progress.hint} onPick={(name) => void game.step(() => name)} />
  );
}

import type { ButtonHTMLAttributes, JSX } from "preact";
import type { GraphBoard } from "../../engine/boards.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Marks } from "./picture.ts";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  board: GraphBoard;
  marks: Marks;
  node: number;
}

/** Lies unseen over a node, for the pointer, the keyboard and a screen reader. */
export function NodeButton({ board, marks, node, ...attributes }: Props): JSX.Element {
  const { pointed } = useLab();
  const facts = [
    board.nodes[node],
    node === marks.start && "start",
    marks.goals?.includes(node) && "goal",
    board.h.length > 0 && `h ${board.h[node]}`,
    marks.faultyNodes?.includes(node) && "too high",
    marks.tagOf?.(node),
  ];
  const point = (): void => void (pointed.value = node);
  return (
    <button
      type="button"
      class="graph-node"
      aria-label={facts.filter(Boolean).join(", ")}
      onPointerEnter={point}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && (pointed.value = undefined)}
      onFocus={point}
      {...attributes}
    />
  );
}

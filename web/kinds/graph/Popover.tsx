import { ArrowLeftRight, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GraphBoard } from "../../engine/boards.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import type { GraphEditor } from "./editor.ts";
import { renamed, reversed, withEstimate, withoutEdges, withoutNode } from "./edits.ts";
import type { Plane } from "./GraphView.tsx";
import type { Layout } from "./layout.ts";

interface Props {
  board: GraphBoard;
  editor: GraphEditor;
}

function Field({
  label,
  value,
  onEnter,
}: {
  label: string;
  value: string | number;
  onEnter(text: string): void;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        key={value}
        defaultValue={String(value)}
        inputMode={label === "Name" ? "text" : "decimal"}
        autoComplete="off"
        onChange={({ currentTarget }) => onEnter(currentTarget.value.trim())}
      />
    </label>
  );
}

const numberIn = (text: string): number => Number(text.replace(",", "."));

function NodeFields({ board, editor, node }: Props & { node: number }): JSX.Element {
  const name = board.nodes[node];
  const isGoal = board.goals.includes(name);
  const goals = isGoal ? board.goals.filter((goal) => goal !== name) : [...board.goals, name];
  return (
    <>
      <Field
        label="Name"
        value={name}
        onEnter={(text) =>
          editor.editChecked((graph) => renamed(graph, node, text), { replaces: ["from", "to"] })
        }
      />
      <Field
        label="h"
        value={board.h[node] ?? ""}
        onEnter={(text) => editor.editChecked((graph) => withEstimate(graph, node, numberIn(text)))}
      />
      <div class="row">
        <button type="button" class="button" onClick={() => editor.select({ node, joins: true })}>
          Join
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={board.start === name}
          onClick={() => editor.edit((graph) => ({ ...graph, start: name }), { replaces: ["from"] })}
        >
          Start
        </button>
        <button
          type="button"
          class="button"
          aria-pressed={isGoal}
          onClick={() => editor.edit((graph) => ({ ...graph, goals }), { replaces: ["to"] })}
        >
          Goal
        </button>
        <IconButton
          label="Delete the node"
          icon={Trash2}
          onClick={() => editor.remove((graph) => withoutNode(graph, node))}
        />
      </div>
    </>
  );
}

function EdgeFields({ board, editor, edge }: Props & { edge: number }): JSX.Element {
  const isOneWay = board.oneWay[edge] === 1;
  return (
    <>
      <Field
        label="Cost"
        value={board.costs[edge]}
        onEnter={(text) =>
          editor.editChecked((graph) => ({ ...graph, costs: graph.costs.with(edge, numberIn(text)) }))
        }
      />
      <div class="row">
        <button
          type="button"
          class="button"
          aria-pressed={isOneWay}
          onClick={() =>
            editor.edit((graph) => ({ ...graph, oneWay: graph.oneWay.with(edge, Number(!isOneWay)) }))
          }
        >
          One way
        </button>
        {isOneWay && (
          <IconButton
            label="Reverse"
            icon={ArrowLeftRight}
            onClick={() => editor.edit((graph) => reversed(graph, edge))}
          />
        )}
        <IconButton
          label="Delete the edge"
          icon={Trash2}
          onClick={() => editor.remove((graph) => withoutEdges(graph, (other) => other === edge))}
        />
      </div>
    </>
  );
}

/** The fields of what is selected, beside it. */
export function Popover({
  layout,
  plane,
  ...props
}: Props & { layout: Layout; plane: Plane }): JSX.Element | null {
  const { node, edge, joins } = props.editor.selection.value ?? {};
  const box = node === undefined ? layout.edges[edge ?? -1]?.label : layout.nodes[node];
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const opener = (form.current?.getRootNode() as Document | undefined)?.activeElement;
    // A finger's keyboard would cover the graph.
    if (matchMedia("(pointer: fine)").matches) form.current?.querySelector("input")?.select();
    form.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, [node, edge, joins]);
  if (!box || joins) return null;
  const { left, top } = plane.styleOf(box);
  const isLow = box.y > layout.frame.top + layout.frame.height / 2;
  return (
    <form
      ref={form}
      class={isLow ? "graph-popover above" : "graph-popover"}
      aria-label={node === undefined ? "The edge" : "The node"}
      style={{ "--x": String(left), top }}
      onSubmit={(event) => event.preventDefault()}
    >
      {node === undefined ? (
        <EdgeFields {...props} edge={edge ?? 0} />
      ) : (
        <NodeFields {...props} node={node} />
      )}
      {props.editor.problem.value && (
        <p class="bad" role="alert">
          {props.editor.problem.value}
        </p>
      )}
    </form>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TreeNode } from "../../engine/jobs/search-tree.ts";
import { never, type TraceView } from "../../engine/trace.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { formatCost, formatNumber } from "../../ui/wording.ts";

interface Props {
  nodes: TreeNode[];
  parent: number;
  round: number;
  step: number;
  trace: TraceView;
}

function figuresOf({ g, h }: TreeNode, { costWeight, estimateWeight }: TraceView): string {
  const f = costWeight * g + estimateWeight * h;
  return `g ${formatCost(g)}${estimateWeight > 0 ? `, h ${formatCost(h)}, f ${formatCost(f)}` : ""}`;
}

function stageOf({ expandedAt, duplicateFrom }: TreeNode, step: number): string {
  if (expandedAt === step) return "current";
  if (duplicateFrom <= step) return "duplicate";
  return expandedAt < step ? "expanded" : "waiting";
}

function Branches(props: Props): JSX.Element | null {
  const { nodes, parent, round, step, trace } = props;
  const lab = useLab();
  const children = [...nodes.entries()].filter(
    ([, node]) => node.parent === parent && node.round === round && node.bornAt <= step,
  );
  if (children.length === 0) return null;
  return (
    <ul>
      {children.map(([index, node]) => (
        <li key={index}>
          <span
            class={`tree-node ${stageOf(node, step)}`}
            onPointerEnter={() => (lab.pointed.value = node.place)}
          >
            <b>{lab.kind.value?.nameToShow?.(node.name, lab.board.value!) ?? node.name}</b> {node.holding}{" "}
            <small>{figuresOf(node, trace)}</small>
            <span class="unseen">, {stageOf(node, step)}</span>
          </span>
          {node.expandedAt <= step && <Branches {...props} parent={index} />}
        </li>
      ))}
    </ul>
  );
}

/** The search tree at the timeline's step. */
export function SearchTree(): JSX.Element {
  const { search, timeline } = useLab();
  const tree = useQuery("searchTree", () => search.question.value, { delayMs: 100 }).answer.value?.output;
  const [trace, step, nodes] = [search.traced.value?.trace, timeline.step.value, tree?.nodes ?? []];
  const lastStep = nodes.reduce(
    (last, { expandedAt }) => Math.max(last, expandedAt === never ? 0 : expandedAt),
    0,
  );
  const round =
    nodes.find(({ expandedAt }) => expandedAt === Math.min(step, lastStep))?.round ?? nodes[0]?.round;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // By hand, as scrollIntoView would scroll a host's page too.
    const current = pane.current?.querySelector<HTMLElement>(".current");
    if (!current || !pane.current) return;
    const { clientWidth, clientHeight } = pane.current;
    pane.current.scrollTo(current.offsetLeft - clientWidth / 3, current.offsetTop - clientHeight / 2);
  });
  return (
    <section class="search-tree" aria-label="Search tree" tabIndex={0} ref={pane}>
      {tree?.isCut && step > lastStep && (
        <p class="muted">
          The tree stops growing at step {formatNumber(lastStep)}. Go back to watch it grow.
        </p>
      )}
      {trace && <Branches nodes={nodes} parent={never} round={round} step={step} trace={trace} />}
    </section>
  );
}

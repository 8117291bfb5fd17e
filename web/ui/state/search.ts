import { computed, type ReadonlySignal } from "@preact/signals";
import { type Board, isGrid } from "../../engine/boards.ts";
import type { MazelabError } from "../../engine/errors.ts";
import type { Question, Solved, Traced } from "../../engine/jobs/solving.ts";
import type { EngineClient } from "../../engine/worker/client.ts";
import { Query } from "./query.ts";

const cellsTracedAtOnce = 20_000;

/** Rules multiply the states, so that even a small board may take long to record. */
function mayHaveManyStates({ board, options }: Question): boolean {
  const multipliers = ["problem", "items", "hazards", "stops", "breaks", "minRun", "maxRun", "turnCost"];
  return multipliers.some((name) => name in board || name in options);
}

function shapeOf(board: Board): string {
  if ("width" in board) return String([board.kind, board.width, board.height]);
  if (board.kind === "graph") return JSON.stringify(board.nodes);
  return String([board.kind, board.start.length, "symbols" in board && board.symbols]);
}

/** Whether what was found on one board can be shown on the other until its own answer comes. */
export function sameShape(one: Board, other: Board): boolean {
  return shapeOf(one) === shapeOf(other);
}

/** One search that follows its question. On a large board the path comes first, and the trace when the pen rests. */
export class Search {
  /** Each holds the question that it answers, which may be a moment behind the latest edit. */
  readonly solved: ReadonlySignal<(Solved & Question) | undefined>;
  readonly traced: ReadonlySignal<(Traced & Question) | undefined>;
  readonly error: ReadonlySignal<MazelabError | undefined>;
  readonly question: ReadonlySignal<Question | undefined>;
  readonly queries: [Query<"solve">, Query<"trace">];
  readonly isCancelled = computed(() => this.queries.some(({ state }) => state.value === "cancelled"));

  constructor(client: EngineClient, ask: () => Question | undefined, wantsTrace: () => boolean) {
    const question = (this.question = computed(ask));
    const traces = computed(wantsTrace);
    const isLarge = (): boolean => {
      const board = question.value?.board;
      if (!board || !isGrid(board)) return board !== undefined;
      return board.cells.length > cellsTracedAtOnce || mayHaveManyStates(question.value!);
    };
    const solving = new Query(client, "solve", () =>
      isLarge() || !traces.value ? question.value : undefined,
    );
    const tracing = new Query(
      client,
      "trace",
      () => (traces.value ? question.value : undefined),
      () => (isLarge() ? 160 : 0),
    );
    this.queries = [solving, tracing];

    const fits = ({ board }: Question): boolean => !!question.value && sameShape(board, question.value.board);
    const [solvedAnswer, tracedAnswer] = [solving.answer, tracing.answer];
    const lastSolved = computed(
      () => solvedAnswer.value && { ...solvedAnswer.value.input, ...solvedAnswer.value.output },
    );
    const lastTraced = computed(
      () => tracedAnswer.value && { ...tracedAnswer.value.input, ...tracedAnswer.value.output },
    );
    this.error = computed(() => solving.error.value ?? tracing.error.value);
    this.traced = computed(() =>
      lastTraced.value && fits(lastTraced.value) && !solving.error.value ? lastTraced.value : undefined,
    );
    this.solved = computed(() => {
      const isTraceCurrent = tracedAnswer.value?.input === question.value;
      const solved = isTraceCurrent ? lastTraced.value : (lastSolved.value ?? this.traced.value);
      return solved && fits(solved) ? solved : undefined;
    });
  }

  dispose(): void {
    for (const query of this.queries) query.dispose();
  }
}

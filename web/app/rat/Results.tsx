import { signal } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { type Comparison, signed } from "../../engine/rat/comparison.ts";
import { bestBot } from "../../kinds/rat/watched.ts";
import { Segments } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { formatNumber, sentenceCase } from "../../ui/wording.ts";
import { botOf } from "./own-bot.ts";
import { type Column, type Order, SortableTable } from "./SortableTable.tsx";
import { isWinner, type Measure, type Round, scripted, type Standing, standingsOf } from "./tournament.ts";

const measures: Measure[] = ["score", "regret", "moves"];

/** How the tables are shown, which lasts through a visit to a replay. */
const viewOf = perLab(() => ({
  measure: signal<Measure>("score"),
  standingsOrder: signal<Order>({ label: "Score", descending: true }),
  roundsOrder: signal<Order>({ label: "Maze", descending: false }),
}));

export function nameOf(lab: Lab, bot: string): string {
  return bot === scripted ? botOf(lab).name.value : sentenceCase(bot);
}

function replay(lab: Lab, { name, board, source }: Round, bot: string): void {
  const { options, overlays, extras } = lab.scene.peek()!;
  const { mazeFiles, ownsBot } = lab.attachments.peek();
  const recipe = source instanceof Uint8Array ? undefined : source;
  const watching =
    bot === scripted ? { mode: "bot", extras } : { mode: "watch", extras: { ...extras, watch: { bot } } };
  lab.show(
    { board, recipe, title: name, options, overlays, ...watching },
    { attachments: { mazeFiles, ownsBot } },
  );
}

/** Where the best is not exact, it and the regrets are lower bounds. */
function figure(value: number, of: Measure | "best", rounds: Round[]): string {
  const isBound = (of === "regret" || of === "best") && rounds.some(({ exact }) => !exact);
  return (isBound ? "≥ " : "") + formatNumber(value);
}

function Gap({ gap: { difference, interval } }: { gap: Comparison }): JSX.Element {
  return (
    <>
      {signed(difference)} {interval && <span class="muted">({interval.map(signed).join(" to ")})</span>}
    </>
  );
}

export function Standings({ rounds }: { rounds: Round[] }): JSX.Element {
  const lab = useLab();
  const { standingsOrder } = viewOf(lab);
  const standings = standingsOf(rounds);
  const mostRegret = Math.max(1, ...standings.map(({ regret }) => regret));
  const columns: Column<Standing>[] = [
    { label: "Bot", value: ({ bot }) => nameOf(lab, bot), cell: ({ bot }) => nameOf(lab, bot) },
    ...measures.map((name): Column<Standing> => ({
      label: sentenceCase(name),
      descends: name === "score",
      value: (standing) => standing[name],
      cell: (standing) => (
        <>
          {figure(standing[name], name, rounds)}
          {name === "regret" && (
            <span class="regret-bar" style={{ "--share": standing.regret / mostRegret }} />
          )}
        </>
      ),
    })),
    { label: "Wins", descends: true, value: ({ wins }) => wins, cell: ({ wins }) => wins },
    {
      label: "Gap a maze",
      descends: true,
      value: ({ gap }) => gap?.difference ?? 0,
      cell: ({ gap }) => (gap ? <Gap gap={gap} /> : ""),
    },
  ];
  return (
    <section>
      <h2>Standings</h2>
      <SortableTable label="Standings" columns={columns} rows={standings} order={standingsOrder} />
      <p class="muted">
        The gap is to the leader on the same mazes, with its 95% interval. Where that includes 0, it may be
        luck.
      </p>
    </section>
  );
}

export function Rounds({ rounds }: { rounds: Round[] }): JSX.Element {
  const lab = useLab();
  const { measure, roundsOrder } = viewOf(lab);
  const shown = measure.value;
  const link = (round: Round, bot: string, text: string): JSX.Element => {
    const entry = round.entries[bot];
    return (
      <button
        class={entry && isWinner(round, bot) ? "link-button winner" : "link-button"}
        title={entry?.fault ? sentenceCase(entry.fault) : "Watch this run"}
        aria-label={`${text}${entry?.exited === false ? ", without exiting" : ""}: watch ${nameOf(lab, bot)} in ${round.name}`}
        onClick={() => replay(lab, round, bot)}
      >
        {entry?.fault && <TriangleAlert class="bad" size={13} aria-hidden />}
        {entry && !entry.exited && !entry.fault && "† "}
        {text}
      </button>
    );
  };
  const columns: Column<Round>[] = [
    { label: "Maze", value: ({ name }) => name, cell: ({ name }) => name, total: "Total" },
    ...standingsOf(rounds).map(({ bot, ...totals }): Column<Round> => ({
      label: nameOf(lab, bot),
      descends: true,
      value: ({ entries }) => entries[bot][shown],
      cell: (round) => link(round, bot, figure(round.entries[bot][shown], shown, [round])),
      total: figure(totals[shown], shown, rounds),
    })),
    {
      label: "Best score",
      descends: true,
      value: ({ best }) => best,
      cell: (round) => link(round, bestBot, figure(round.best, "best", [round])),
      total: figure(
        rounds.reduce((sum, { best }) => sum + best, 0),
        "best",
        rounds,
      ),
    },
  ];
  return (
    <section>
      <div class="row">
        <h2>Maze by maze</h2>
        <Segments
          label="Measure"
          value={shown}
          choices={measures.map((name) => [name, sentenceCase(name)])}
          onChange={(chosen) => (measure.value = chosen)}
        />
      </div>
      <p class="muted">
        Choose a figure to watch that run. Each maze’s winner is marked, and † is a run that never exited,
        most often for want of actions.
      </p>
      <SortableTable label="Maze by maze" columns={columns} rows={rounds} order={roundsOrder} />
    </section>
  );
}

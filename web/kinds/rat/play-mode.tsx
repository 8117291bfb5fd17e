import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayedRun } from "../../engine/jobs/rat.ts";
import { place, wholeBoard } from "../../render/view.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import { isTyping } from "../../ui/shortcuts.ts";
import { useInput, useLab, useQuery, useTimelineLength } from "../../ui/state/hooks.ts";
import { counted, formatNumber, sentenceCase } from "../../ui/wording.ts";
import { gameOf } from "./game.ts";
import { LedgerTable } from "./Ledger.tsx";
import { describeMoment, describeSurroundings, sayRatError, signed } from "./narration.ts";
import { actionForKey, PlayPad } from "./PlayPad.tsx";
import { LimitNotice, RulesFold } from "./RatRules.tsx";
import { RunAccounts, RunAnswer, RunOverlays } from "./RunReport.tsx";
import { bestName, RunBoard, RunStage, viewOn } from "./RunStage.tsx";
import { bestOf, type OnBoard, questionOf } from "./state.ts";
import { bestBot, type Watched } from "./watched.ts";

type Props = { run: OnBoard<PlayedRun> };

// In smaller cells the rat hides its neighbours, so the view starts zoomed in, and follows it.
const smallestPlayableCell = 20;

function UnderFog({ run }: Props): JSX.Element {
  const lab = useLab();
  const game = gameOf(lab);
  const root = useRef<HTMLDivElement>(null);
  useTimelineLength(0);
  useLayoutEffect(() => {
    const box = root.current!.querySelector("canvas")!.getBoundingClientRect();
    const { scale } = place(wholeBoard, run.board, box);
    if (box.width > 0 && scale < smallestPlayableCell)
      lab.view.value = viewOn(run.board, run.record.positions.at(-1)!, (1.5 * smallestPlayableCell) / scale);
    return () => void (lab.view.value = wholeBoard);
  }, [run.board]);
  useLayoutEffect(() => {
    // A guest leaves the focus to its host.
    if (!lab.setup.guest) root.current!.querySelector("canvas")!.focus({ preventScroll: true });
  }, [lab]);
  useInput("keydown", (event) => {
    const action = isTyping(event) ? undefined : actionForKey(event);
    if (!action) return;
    event.preventDefault();
    game.act(action);
  });
  return (
    <div class="rat-game" ref={root}>
      <RunBoard
        run={run}
        step={Infinity}
        style={{ fog: "thick" }}
        gesture={game.gesture}
        onKey={() => false}
        follows
      />
      <p class="rat-caption" aria-live="polite">
        {run.actions
          ? describeMoment(run, run.actions.length, run.board.width)
          : "Use the arrows, or tap where to go."}
        <span class="unseen"> {describeSurroundings(run.board, run)}</span>
      </p>
      <PlayPad possible={run.possible} act={(action) => game.act(action)} />
    </div>
  );
}

export function Stage(): JSX.Element {
  const run = gameOf(useLab()).own.answer.value;
  if (!run) return <div class="rat-game" />;
  return run.over ? <RunStage name="You" run={run} /> : <UnderFog run={run} />;
}

function Progress({ run }: Props): JSX.Element {
  const lab = useLab();
  const [toBeat, best] = [gameOf(lab).toBeat.value, bestOf(lab).answer.value];
  const { exit, delivered, eaten, moves } = run.ledger;
  const left = run.board.cheese.length - delivered.count - eaten.count - Number(run.carrying);
  const figures = [
    { label: "Score", value: formatNumber(run.score) },
    ...(toBeat ? [{ label: "To beat", value: formatNumber(toBeat.score) }] : []),
    ...(run.actionsLeft === null ? [] : [{ label: "Actions left", value: formatNumber(run.actionsLeft) }]),
  ];
  const hands = run.carrying ? "You carry a piece. " : "";
  return (
    <>
      <Answer figures={figures} sentence={`${hands}${counted(left, "piece")} of cheese left in the maze.`}>
        <p class="muted">
          Grab a piece and drop it on the exit for {signed(delivered.price)}, or eat it for{" "}
          {signed(eaten.price)}. Each move is {signed(moves.price)}. Exit for {signed(exit.price)} to end the
          game.
        </p>
        {run.limit && best && run.limit < Math.min(200, 3 * (best.actions.length + 1)) && (
          <LimitNotice>This maze allows only {counted(run.limit, "action")}.</LimitNotice>
        )}
      </Answer>
      <LedgerTable accounts={[{ ...run, name: "You" }]} />
    </>
  );
}

interface Standing {
  name: string;
  score: number;
  moves: number;
  watch?: Watched;
}

function Outcome({ run }: Props): JSX.Element {
  const lab = useLab();
  const scores = useQuery("ratScores", () => questionOf(lab).value);
  const bots = scores.answer.value?.output ?? [];
  const [challenger, best] = [gameOf(lab).toBeat.value, bestOf(lab).answer.value];
  const standings: Standing[] = [
    { ...run, name: "You" },
    ...(challenger ? [{ ...challenger, name: "Challenger", watch: { actions: challenger.actions } }] : []),
    ...bots.map((entry) => ({ ...entry, name: sentenceCase(entry.bot), watch: { bot: entry.bot } })),
    ...(best ? [{ ...best, name: bestName(best), watch: { bot: bestBot } }] : []),
  ];
  const rivals = standings.filter(({ name }) => name === "Challenger" || name === "Ransack");
  const versus = ({ name, score }: Standing): string => {
    const [lead, rival] = [
      run.score - score,
      `${name.replace("Challenger", "the challenger")}’s ${formatNumber(score)}`,
    ];
    return lead === 0
      ? `level with ${rival}`
      : `${formatNumber(Math.abs(lead))} ${lead > 0 ? "ahead of" : "behind"} ${rival}`;
  };
  const replay = (watch: Watched): void => {
    batch(() => (lab.setExtra("watch", watch), lab.setMode("watch")));
  };
  return (
    <>
      <RunAnswer
        subject="You scored"
        run={run}
        working={scores.state.value === "working"}
        also={rivals.length > 0 ? `That is ${rivals.map(versus).join(", and ")}.` : undefined}
      >
        {!run.exited && <LimitNotice>You ran out of actions. Without the limit you can go on.</LimitNotice>}
      </RunAnswer>
      <table class="table rat-standings" aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Moves</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
        <tbody>
          {standings
            .toSorted((one, other) => other.score - one.score)
            .map(({ name, score, moves, watch }) => (
              <tr key={name} class={watch ? undefined : "own"}>
                <th scope="row">
                  {watch ? (
                    <button class="link-button" title="Watch this run" onClick={() => replay(watch)}>
                      {name}
                    </button>
                  ) : (
                    name
                  )}
                </th>
                <td>{formatNumber(moves)}</td>
                <td>{formatNumber(score)}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <RunOverlays />
      <RunAccounts name="You" run={run} />
    </>
  );
}

export function Panel(): JSX.Element {
  const game = gameOf(useLab());
  const [run, error] = [game.own.answer.value, game.own.query.error.value];
  const challengeError = run && game.challenger.query.error.value;
  return (
    <>
      {run && (run.over ? <Outcome run={run} /> : <Progress run={run} />)}
      {!run && <Answer figures={[]} sentence={error ? sayRatError(error) : "Setting up…"} />}
      {challengeError && (
        <p class="notice bad">The challenge cannot be replayed. {sayRatError(challengeError)}</p>
      )}
      <button class="button" aria-disabled={!game.played.value?.actions} onClick={() => game.setActions("")}>
        Start again
      </button>
      <RulesFold />
    </>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { RulesFold } from "../../kinds/rat/RatRules.tsx";
import { Answer } from "../../ui/controls/Answer.tsx";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab, useStandIn, useTimelineLength } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { counts, type MazeChoice, sizes, tournamentOf } from "./tournament-state.ts";
import { botOf, useCarriedBot } from "./own-bot.ts";
import { nameOf, Rounds, Standings } from "./Results.tsx";
import { scripted, standingsOf } from "./tournament.ts";

export function Stage(): JSX.Element {
  const lab = useLab();
  const { choice, files, playOn, tournament } = tournamentOf(lab);
  const takeDropped = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void playOn([...event.dataTransfer.files]);
  };
  const present = tournament.value;
  useCarriedBot();
  useTimelineLength(0);
  useStandIn(
    () => ({
      setting: { mode: "watch", extras: { watch: lab.extras.peek().watch } },
      note: "Only a link holds a tournament. This is the maze and the run that Watch shows.",
    }),
    [],
  );
  const missing = files.value ? undefined : choice.value.files;
  useEffect(() => (void (present.wasStoppedByUser || present.play()), () => present.stop()), [present]);
  const [rounds, refusals] = [present.rounds.value, present.refusals.value];
  const faulty = rounds.filter(({ entries }) => entries[scripted]?.fault);
  return (
    <div class="tournament" onDrop={takeDropped}>
      {missing && (
        <p class="notice">
          This tournament was on {counted(missing, "file")}, which a link does not hold. These are generated
          mazes.
        </p>
      )}
      {botOf(lab).isHeldBack.value && (
        <p class="notice">
          <span>A Python bot came with this link, and plays only if you ask.</span>
          <button class="button" onClick={() => botOf(lab).allow()}>
            Let it play
          </button>
        </p>
      )}
      {refusals.length > 0 && (
        <ul class="notice bad" aria-label="Mazes left out">
          {refusals.map((refusal) => (
            <li key={refusal}>Left out {refusal}.</li>
          ))}
        </ul>
      )}
      {faulty.length > 0 && (
        <p class="notice bad">
          {nameOf(lab, scripted)} failed in {counted(faulty.length, "maze")}. In {faulty[0].name},{" "}
          {faulty[0].entries[scripted].fault}
        </p>
      )}
      {rounds.length > 0 && <Standings rounds={rounds} />}
      {rounds.length > 0 && <Rounds rounds={rounds} />}
    </div>
  );
}

function Outcome(): JSX.Element {
  const lab = useLab();
  const { tournament } = tournamentOf(lab);
  const present = tournament.value;
  const [rounds, state, total] = [present.rounds.value, present.state.value, present.lineup.mazes.length];
  const standings = standingsOf(rounds).toSorted((one, other) => other.score - one.score);
  const leaders = standings.filter(({ score }) => score === standings[0].score);
  const names = new Intl.ListFormat("en").format(leaders.map(({ bot }) => nameOf(lab, bot)));
  const verdict = (): string => {
    if (state === "playing") return `Playing ${counted(total, "maze")}…`;
    if (state === "stopped") return `Stopped after ${present.played} of ${counted(total, "maze")}.`;
    if (rounds.length === 0) return "None of these mazes can be played.";
    const best = `${rounds.every(({ exact }) => exact) ? "" : "at least "}${formatNumber(leaders[0].score + leaders[0].regret)}`;
    return `${names} ${leaders.length > 1 ? "tie" : "wins"} over ${counted(rounds.length, "maze")}, with ${formatNumber(leaders[0].score)} of a possible ${best}.`;
  };
  const stopOrGoOn = (): void => {
    present.wasStoppedByUser = state === "playing";
    if (present.wasStoppedByUser) present.stop();
    else void present.play();
  };
  const leading = {
    label: state === "over" ? "Winner" : "In the lead",
    value: leaders.length > 1 ? "A tie" : names,
  };
  return (
    <Answer figures={leaders.length > 0 ? [leading] : []} sentence={verdict()}>
      {state !== "over" && (
        <div class="row tournament-progress">
          <progress aria-label="Mazes played" max={total} value={present.played} />
          {present.played} / {total}
          <button class="button" onClick={stopOrGoOn}>
            {state === "playing" ? "Stop" : "Go on"}
          </button>
        </div>
      )}
    </Answer>
  );
}

function Mazes(): JSX.Element {
  const lab = useLab();
  const { choice, files, playOn } = tournamentOf(lab);
  const picker = useRef<HTMLInputElement>(null);
  const { count, size, seed } = choice.value;
  const change = (changes: Partial<MazeChoice>): void =>
    lab.setExtra("tournament", { ...choice.peek(), files: undefined, ...changes });
  const pick = (input: HTMLInputElement): void => {
    if (input.files?.length) void playOn([...input.files]);
    input.value = "";
  };
  return (
    <div class="section">
      {files.value ? (
        <button class="button" onClick={() => playOn([])}>
          Back to generated mazes
        </button>
      ) : (
        <div class="row">
          <Select
            label="Mazes"
            value={count}
            choices={counts.map((each) => [each, each])}
            onChange={(count) => change({ count })}
          />
          <Select
            label="Size"
            value={size}
            choices={sizes.map((each) => [each, each])}
            onChange={(size) => change({ size })}
          />
          <label class="field">
            <span>First seed</span>
            <input
              type="number"
              min={0}
              value={seed}
              onChange={({ currentTarget }) => change({ seed: currentTarget.valueAsNumber })}
            />
          </label>
        </div>
      )}
      <button class="button" onClick={() => picker.current!.click()}>
        Play on your own files…
      </button>
      <input ref={picker} type="file" multiple hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      <p class="muted">
        Regret is the best possible score less the bot’s. Luck swings it from maze to maze, so trust only a
        long tournament.
      </p>
      {botOf(lab).code.value === undefined && (
        <button class="button" onClick={() => lab.setMode("bot")}>
          Enter a bot of your own
        </button>
      )}
    </div>
  );
}

export function Panel(): JSX.Element {
  return (
    <>
      <Outcome />
      <Mazes />
      <RulesFold />
    </>
  );
}

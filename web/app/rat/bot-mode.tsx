import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { limits } from "../../engine/script/limits.ts";
import { LimitNotice, RulesFold } from "../../kinds/rat/RatRules.tsx";
import { RunAccounts, RunAnswer, RunOverlays } from "../../kinds/rat/RunReport.tsx";
import { RunStage } from "../../kinds/rat/RunStage.tsx";
import { questionOf } from "../../kinds/rat/state.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import { useLab, useQuery, useStandIn } from "../../ui/state/hooks.ts";
import { counted, formatNumber, sentenceCase } from "../../ui/wording.ts";
import { botRunOf } from "./bot-run.ts";
import { BotEditor } from "./BotEditor.tsx";
import { BotLog } from "./BotLog.tsx";
import { botOf, useCarriedBot } from "./own-bot.ts";
import { starterBot } from "./starter-bot.ts";

const reference = [
  [
    "rat.look()",
    'Free. Gives here, north, east, south and west, each "wall", "open", "cheese", "start" or "exit".',
  ],
  ['rat.move("north")', "Or east, south, west. Like the four below, it says whether it succeeded."],
  ["rat.grab()", "Picks up the piece here. The rat carries one at most."],
  ["rat.eat()", "Eats the piece here, or else the one carried."],
  ["rat.drop()", "On the exit, delivers the piece carried."],
  ["rat.exit()", "On the exit, ends the game."],
  ["rat.smell()", "The steps to the nearest cheese in range, or null."],
  ["rat.x, rat.y, rat.carrying", "Steps east and south of the start, and whether it holds a piece."],
  ["rat.width, rat.height, rat.cheese, rat.rules", "The maze’s size, its number of pieces, and the points."],
  ["rat.log(…)", "Writes to the log, as console.log and print do."],
];

export function Stage(): JSX.Element {
  const lab = useLab();
  const bot = botOf(lab);
  const hasCode = bot.code.value !== undefined;
  useLayoutEffect(() => void (hasCode || bot.save(starterBot)), [hasCode]);
  useCarriedBot();
  const [run, name] = [botRunOf(lab).run.value, bot.name.value];
  useStandIn(
    () => ({
      setting: { mode: "watch", extras: { watch: { actions: run?.actions ?? "", name } } },
      note: run
        ? "This holds the bot’s run. Only a link holds its code."
        : "The bot has not played this maze yet.",
    }),
    [run, name],
  );
  return (
    <div class="bot-stage">
      <BotEditor />
      <div class="bot-replay">
        <RunStage name={name} run={run} />
      </div>
    </div>
  );
}

function Reference(): JSX.Element {
  return (
    <details class="section fold">
      <summary>What a bot can do</summary>
      <dl class="bot-reference">
        {reference.map(([call, meaning]) => (
          <div key={call}>
            <dt>
              <code>{call}</code>
            </dt>
            <dd class="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        A bot in JavaScript or Python has {limits.seconds} seconds for a game, and cannot reach the page or
        the network. The first run in Python downloads 13 MB.
      </p>
    </details>
  );
}

export function Panel(): JSX.Element {
  const lab = useLab();
  const botRun = botRunOf(lab);
  const [run, name] = [botRun.run.value, botOf(lab).name.value];
  const rivals = useQuery("ratScores", () => questionOf(lab).value)
    .answer.value?.output.toSorted((one, other) => other.score - one.score)
    .slice(0, 2);
  if (botOf(lab).isHeldBack.value)
    return (
      <Answer figures={[]} sentence="Press Run to let the linked bot play. Python is a download of 13 MB." />
    );
  return (
    <>
      <RunAnswer
        subject={`${name} scores`}
        run={run}
        also={run?.fault && "It stopped at an error."}
        working={botRun.working.value}
        error={botRun.working.value ? undefined : botRun.error.value}
      >
        {run?.limit && run.over && !run.exited && (
          <LimitNotice>The limit of {counted(run.limit, "action")} ended the game.</LimitNotice>
        )}
        {rivals && (
          <p class="muted">
            To beat:{" "}
            {rivals.map(({ bot, score }) => `${sentenceCase(bot)} ${formatNumber(score)}`).join(", ")}.
          </p>
        )}
      </RunAnswer>
      <RunOverlays />
      <BotLog />
      <Reference />
      {run && <RunAccounts name="Bot" run={run} />}
      <RulesFold />
    </>
  );
}

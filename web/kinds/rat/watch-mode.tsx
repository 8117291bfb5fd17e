import type { JSX } from "preact";
import { Working } from "../../ui/controls/Working.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { counted, sentenceCase } from "../../ui/wording.ts";
import { BotChoice } from "./BotChoice.tsx";
import { LimitNotice, RulesFold } from "./RatRules.tsx";
import { RunAccounts, RunAnswer, RunOverlays } from "./RunReport.tsx";
import { bestName, RunStage } from "./RunStage.tsx";
import { askAboutMaze, type Asked, bestOf } from "./state.ts";
import { bestBot, type Watched, watchedIn } from "./watched.ts";

const runsOf = perLab((lab) => {
  const watched = (): Watched | undefined =>
    lab.mode.value?.name === "watch" ? watchedIn(lab.extras.value) : undefined;
  return {
    ofBot: askAboutMaze(lab, "ratWatch", () =>
      watched()?.switches && watched()!.bot !== bestBot ? watched() : undefined,
    ),
    ofLetters: askAboutMaze(lab, "ratPlay", () => {
      const actions = watched()?.actions;
      return actions === undefined ? undefined : { actions };
    }),
  };
});

function watching(lab: Lab): { name: string } & (Asked<"ratWatch"> | Asked<"ratPlay"> | Asked<"ratBest">) {
  const { bot, actions, name = "This run" } = watchedIn(lab.extras.value);
  const [{ ofBot, ofLetters }, best] = [runsOf(lab), bestOf(lab)];
  if (actions !== undefined) return { name, ...ofLetters };
  if (bot === bestBot) return { name: bestName(best.answer.value ?? { exact: true }), ...best };
  return { name: sentenceCase(ofBot.answer.value?.bot ?? ""), ...ofBot };
}

export function Stage(): JSX.Element {
  const lab = useLab();
  const { name, query, answer } = watching(lab);
  return (
    <>
      <RunStage name={name} run={answer.value} />
      <Working what="Running" queries={[query, bestOf(lab).query]} />
    </>
  );
}

export function Panel(): JSX.Element {
  const { name, query, answer } = watching(useLab());
  const run = answer.value;
  const lost = run && "lostToLimit" in run ? run.lostToLimit : 0;
  return (
    <>
      <RunAnswer
        subject={`${name} scores`}
        run={run}
        working={query.state.value === "working"}
        error={query.error.value}
      >
        {run?.limit && (lost > 0 || (run.over && !run.exited)) && (
          <LimitNotice>
            The limit of {counted(run.limit, "action")}{" "}
            {lost > 0 ? `costs it ${counted(lost, "point")}` : "ended the game"}.
          </LimitNotice>
        )}
      </RunAnswer>
      <RunOverlays />
      <BotChoice />
      {run && <RunAccounts name={name} run={run} />}
      <RulesFold />
    </>
  );
}

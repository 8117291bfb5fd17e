import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RatCatalogue } from "../../engine/rat/types.ts";
import { Select, Toggle } from "../../ui/controls/Choices.tsx";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { signed } from "./narration.ts";
import { catalogueOf, questionOf } from "./state.ts";
import { bestBot, watchedIn } from "./watched.ts";

/** Each of a bot's switches, with the score with it on less the score with it off. */
function Switches({ bot }: { bot: RatCatalogue["bots"][number] }): JSX.Element {
  const lab = useLab();
  const isOpen = useSignal(false);
  const set = (name: string, on: boolean) => ({
    bot: bot.name,
    switches: { ...watchedIn(lab.extras.value).switches, [name]: on },
  });
  const trials = useQuery(
    "ratScores",
    () => {
      const question = questionOf(lab).value;
      const bots = bot.switches.flatMap(({ name }) => [set(name, true), set(name, false)]);
      return isOpen.value && question ? { ...question, bots } : undefined;
    },
    { inputs: [bot], delayMs: 150 },
  );
  const scores = trials.answer.value?.output;
  const { switches } = watchedIn(lab.extras.value);
  return (
    <details class="fold" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>Switches, and what each is worth here</summary>
      {bot.switches.map(({ name, summary, on }, index) => {
        const worth = scores && scores[2 * index].score - scores[2 * index + 1].score;
        return (
          <div key={name} class="rat-switch">
            <Toggle
              label={summary}
              on={switches?.[name] ?? on}
              onChange={(chosen) => lab.setExtra("watch", set(name, chosen))}
            />
            <b class={worth ? (worth > 0 ? "good" : "bad") : "muted"}>
              {worth !== undefined && signed(worth)}
            </b>
          </div>
        );
      })}
    </details>
  );
}

export function BotChoice(): JSX.Element | null {
  const lab = useLab();
  const bots = catalogueOf(lab).value?.bots;
  if (!bots) return null;
  const { bot: name = bots[0].name, actions } = watchedIn(lab.extras.value);
  const bot = actions === undefined ? bots.find((candidate) => candidate.name === name) : undefined;
  const choices: [string, string][] = bots.map(({ name }) => [name, sentenceCase(name)]);
  choices.push([bestBot, "The best run, with the map known"]);
  if (actions !== undefined) choices.push(["", "A recorded run"]);
  return (
    <div class="section">
      <Select
        label="Bot"
        value={actions === undefined ? name : ""}
        choices={choices}
        onChange={(chosen) => lab.setExtra("watch", { bot: chosen })}
      />
      {bot && <p class="muted">{bot.summary}.</p>}
      {bot && bot.switches.length > 0 && <Switches bot={bot} />}
    </div>
  );
}

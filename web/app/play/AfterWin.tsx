import { ArrowRight, Flame } from "lucide-preact";
import type { JSX } from "preact";
import { levels } from "../../engine/difficulty.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { counted } from "../../ui/wording.ts";
import { opens, share } from "../commands.ts";
import { ResultDialog } from "../daily/ResultDialog.tsx";
import { useDailyResult } from "../daily/use-daily.ts";
import { rollSeed } from "../generate/choices.ts";
import { playLevel, recipeFor, titleOf } from "../generate/levels.ts";
import { usePage } from "../page.ts";

/** Another puzzle like this one: of its level, from its recipe with a new seed, or else the kind's next example. */
async function playNext(lab: Lab): Promise<void> {
  const { recipe, title, overlays, extras } = lab.scene.peek()!;
  const level = extras.daily ? "medium" : levels.find((name) => titleOf(name) === title);
  if (level) {
    const found = await lab.client.run("graded", {
      level,
      recipe: recipeFor(level, rollSeed()),
    });
    return playLevel(lab, level, found.recipe);
  }
  if (recipe) {
    const seed = rollSeed();
    void lab.generate({ ...recipe, seed }, title.replace(/seed \d+$/, `seed ${seed}`));
    return;
  }
  const { examples } = lab.kind.peek()!;
  const next = examples[(examples.findIndex((example) => example.title === title) + 1) % examples.length];
  void lab.openExample({
    ...next,
    mode: "play",
    overlays,
    step: null,
    extras: {},
  });
}

export function AfterWin(): JSX.Element {
  const page = usePage();
  const daily = useDailyResult();
  const pass = daily ? opens((props) => <ResultDialog {...props} result={daily.text} />) : share.run;
  return (
    <>
      {daily && (
        <span class="streak">
          <Flame size={16} aria-hidden /> {counted(daily.streak, "day")}
        </span>
      )}
      <button
        class="button"
        aria-label={daily ? "Share your result" : "Share as a challenge"}
        onClick={() => pass(page)}
      >
        <share.icon size={16} aria-hidden /> Share
      </button>
      <button class="button primary" onClick={() => void playNext(page.lab)}>
        Next <ArrowRight size={16} aria-hidden />
      </button>
    </>
  );
}

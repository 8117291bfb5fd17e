import type { JSX } from "preact";
import { type GenerateOptions, generators } from "../../engine/generators.ts";
import type { SolveOptions } from "../../engine/options.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { AlgorithmSelect, MethodSettings } from "../search/MethodForm.tsx";
import { mostCount, quizOf } from "./quiz.ts";

interface NumberProps {
  label: string;
  value: number | undefined;
  least: number;
  most: number;
  onChange(value: number): void;
}

function WholeNumber({ label, value, least, most, onChange }: NumberProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget: field }) =>
          field.value && field.reportValidity() && onChange(field.valueAsNumber)
        }
      />
    </label>
  );
}

/** The recipe of the puzzle in hand, or else one of its kind that is small enough to search by hand. */
function recipeFor({ recipe, kind }: Lab): GenerateOptions | undefined {
  const own = generators.filter((generator) => generator.kind === kind.value?.name);
  const generator = (own.find(({ name }) => name === "terrain") ?? own.at(0))?.name;
  const size =
    generator === "hill"
      ? { width: 9, height: 7 }
      : generator === "terrain"
        ? { width: 7, height: 5 }
        : { width: 3, height: 3 };
  return recipe.value ?? (generator && { generator, ...size });
}

/** What a teacher sets before sharing the link, and the seed that makes a student's own puzzle. */
export function ExerciseForm(): JSX.Element {
  const lab = useLab();
  const quiz = quizOf(lab);
  const { Rules, Strategy } = lab.kind.value!;
  const recipe = recipeFor(lab);
  const form = {
    options: lab.options.value,
    onChange: (changes: SolveOptions) => (quiz.restart(), lab.setOptions(changes)),
  };
  return (
    <div class="section">
      <AlgorithmSelect {...form} />
      <MethodSettings {...form} />
      {Strategy && <Strategy {...form} />}
      <p class="muted">
        {form.options.tieBreak
          ? "Where places tie, only the one that the rule for ties picks is right."
          : "Where places tie, any of them is right, unless you set a rule for ties."}
      </p>
      {Rules && <Rules />}
      <div class="exercise-numbers">
        <WholeNumber
          label="After step"
          value={quiz.after.value}
          least={0}
          most={1e6}
          onChange={(after) => quiz.restart({ after })}
        />
        <WholeNumber
          label="Questions"
          value={quiz.count.value}
          least={1}
          most={mostCount}
          onChange={(count) => quiz.restart({ count })}
        />
        {recipe && (
          <WholeNumber
            label="Your seed"
            value={lab.recipe.value?.seed}
            least={0}
            most={2 ** 32 - 1}
            onChange={(seed) => void lab.generate({ ...recipe, seed }, `Seed ${seed}`)}
          />
        )}
      </div>
      {recipe && (
        <p class="muted">
          Type a seed, such as your student number, to get a puzzle of your own. To hand in your replies,
          share the link.
        </p>
      )}
    </div>
  );
}

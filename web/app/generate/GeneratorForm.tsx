import { type Signal, useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import type { JSX, TargetedEvent } from "preact";
import { generators } from "../../engine/generators.ts";
import { Thumbnail } from "../../ui/board/Thumbnail.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import type { DialogProps } from "../page.ts";
import { choices, firstRecipe, kindOf, previewOf, type Recipe, rollSeed, withGenerator } from "./choices.ts";

interface FieldProps {
  recipe: Signal<Recipe>;
  name: "width" | "height" | "seed";
  min: number;
  max: number;
}

function NumberField({ recipe, name, ...range }: FieldProps): JSX.Element {
  // What is typed stays while it is no number in range; the browser then holds the form back.
  const typed = useSignal<{ text: string; over: number } | undefined>(undefined);
  const onInput = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    if (input.validity.valid) recipe.value = { ...recipe.value, [name]: input.valueAsNumber };
    typed.value = { text: input.value, over: recipe.value[name] };
  };
  const value = typed.value?.over === recipe.value[name] ? typed.value.text : recipe.value[name];
  return (
    <label class="field">
      {sentenceCase(name)}
      <input type="number" required {...range} value={value} onInput={onInput} />
    </label>
  );
}

/** Any generator, size and seed. */
export function GeneratorForm({ onClose }: DialogProps): JSX.Element {
  const lab = useLab();
  const recipe = useSignal(firstRecipe(lab.kind.peek()?.name, lab.recipe.peek()));
  const { generator, braid } = recipe.value;
  const { label, blurb, braiding } = choices[generator];
  const change = (changes: Partial<Recipe>): void => void (recipe.value = { ...recipe.value, ...changes });
  const preview = useQuery("generate", () => previewOf(recipe.value));
  const [board, error] = [preview.answer.value?.output, preview.error.value];

  const submit = (event: TargetedEvent): void => {
    event.preventDefault();
    if (error) return;
    void lab.generate(recipe.value, `${label}, seed ${recipe.value.seed}`);
    onClose();
  };
  return (
    <form class="generate" onSubmit={submit}>
      <figure>
        <Thumbnail
          kind={lab.setup.kinds[board?.kind ?? kindOf(generator)]}
          board={board}
          isHidden={lab.hidingMode !== undefined}
        />
        <figcaption class={error ? "bad" : "muted"} aria-live="polite">
          {error ? sayFailure(error) : blurb}
          {previewOf(recipe.value) !== recipe.value && " The preview is of a smaller one."}
        </figcaption>
      </figure>
      <div class="stack">
        <div class="generators" role="group" aria-label="Generator">
          {generators.map(({ name }) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-pressed={name === generator}
              onClick={() => change(withGenerator(recipe.value, name))}
            >
              {choices[name].label}
            </button>
          ))}
        </div>
        <div class="row">
          <NumberField recipe={recipe} name="width" min={1} max={4096} />
          <NumberField recipe={recipe} name="height" min={1} max={4096} />
          <NumberField recipe={recipe} name="seed" min={0} max={0xffffffff} />
          <IconButton label="Roll a new seed" icon={Dices} onClick={() => change({ seed: rollSeed() })} />
        </div>
        <label class="field">
          <span>
            {braiding ? `Braid: ${Math.round(braid * 100)}%. ${braiding}` : "Braid: this has loops already."}
          </span>
          <input
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={braid}
            disabled={!braiding}
            onInput={({ currentTarget }) => change({ braid: currentTarget.valueAsNumber })}
          />
        </label>
        <button class="button primary" aria-disabled={!!error}>
          Generate
        </button>
      </div>
    </form>
  );
}

import type { JSX } from "preact";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { formatNumber, sentenceCase } from "../../ui/wording.ts";
import { facetWords, heldAt, sayHeld } from "./facets.ts";
import { type Found, readSlice, type Slice, slicings, valuesOf, writeSlice } from "./slices.ts";

function saySlice({ by, value }: Slice, { solved }: Found): string {
  if (by !== "move") return sentenceCase(facetWords[by].say(value));
  return `Move ${formatNumber(value)}: ${sayHeld(heldAt(solved?.result.facets, value))}`;
}

function Slider({ slice, found }: { slice: Slice; found: Found }): JSX.Element {
  const lab = useLab();
  const values = valuesOf(slice.by, found);
  return (
    <>
      <input
        type="range"
        aria-label={slice.by === "move" ? "Move" : sentenceCase(facetWords[slice.by].label)}
        aria-valuetext={saySlice(slice, found)}
        max={values.length - 1}
        value={values.indexOf(slice.value)}
        onInput={({ currentTarget }) =>
          lab.setExtra("slice", writeSlice({ ...slice, value: values[currentTarget.valueAsNumber] }))
        }
      />
      <span aria-hidden>{saySlice(slice, found)}</span>
    </>
  );
}

/** Chooses which of a search's states the board shows. */
export function SliceBar({ found }: { found: Found }): JSX.Element | null {
  const lab = useLab();
  const [offered, slice] = [slicings(found), readSlice(lab.extras.value.slice, found)];
  if (offered.length === 0) return null;
  const labelOf = (by: Slice["by"]): string =>
    by === "move" ? "Move by move" : `By ${facetWords[by].label}`;
  return (
    <div class="slice-bar">
      <Select
        label="Show"
        value={slice?.by ?? ""}
        choices={[["", "All states"], ...offered.map((by) => [by, labelOf(by)] as const)]}
        onChange={(by) => lab.setExtra("slice", by || undefined)}
      />
      {slice && <Slider slice={slice} found={found} />}
    </div>
  );
}

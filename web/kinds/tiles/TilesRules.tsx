import { ArrowLeftRight, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { Select } from "../../ui/controls/Choices.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import { askedTiles, editTiles } from "./edit.ts";
import { swapped } from "./position.ts";

const sizes = ["2×2", "3×2", "2×3", "4×2", "2×4", "3×3", "4×3", "3×4", "4×4"];

export function TilesRules(): JSX.Element | null {
  const lab = useLab();
  const { width, height, tiles, target } = askedTiles(lab);
  if (!lab.editable.value) return null;
  const shuffle = (across: number, down: number): void => {
    const seed = Math.floor(Math.random() * 100_000);
    void lab.generate({ generator: "shuffle", width: across, height: down, seed }, `Tiles, seed ${seed}`);
  };
  const targets = {
    "Blank last": tiles.map((_, cell) => (cell + 1) % tiles.length),
    "Blank first": tiles.map((_, cell) => cell),
  };
  const named = Object.entries(targets);
  const targetName = named.find(([, other]) => String(other) === String(target))?.[0];
  const offered = [
    ...(targetName ? named : [["Its own", target] as const, ...named]),
    ["This position", tiles] as const,
  ];
  return (
    <>
      <div class="field-grid">
        <Select
          label="Size"
          value={`${width}×${height}`}
          choices={sizes.map((size) => [size, size] as const)}
          onChange={(size) => shuffle(Number(size[0]), Number(size[2]))}
        />
        <Select
          label="Target"
          value={targetName ?? "Its own"}
          choices={offered.map(([name]) => [name, name] as const)}
          onChange={(chosen) =>
            editTiles(lab, { target: offered.find(([name]) => name === chosen)?.[1] ?? target })
          }
        />
      </div>
      <div class="row tiles-actions">
        <button class="button" onClick={() => shuffle(width, height)}>
          <Shuffle size={16} aria-hidden />
          <span>Shuffle</span>
        </button>
        <button class="button" onClick={() => editTiles(lab, { tiles: swapped(tiles, 1, 2) })}>
          <ArrowLeftRight size={16} aria-hidden />
          <span>Swap 1 and 2</span>
        </button>
      </div>
    </>
  );
}

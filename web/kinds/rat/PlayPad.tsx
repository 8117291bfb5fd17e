import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  DoorOpen,
  Grab,
  PackageCheck,
  Utensils,
  Wind,
} from "lucide-preact";
import type { JSX } from "preact";
import type { RatAction } from "../../engine/rat/types.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { directions } from "./narration.ts";

const moves = [
  ["N", "ArrowUp", ArrowUp],
  ["W", "ArrowLeft", ArrowLeft],
  ["S", "ArrowDown", ArrowDown],
  ["E", "ArrowRight", ArrowRight],
] as const;

const deeds = [
  ["g", "Grab", Grab],
  ["e", "Eat", Utensils],
  ["d", "Drop", PackageCheck],
  ["s", "Smell", Wind],
  ["x", "Exit", DoorOpen],
] as const;

export function actionForKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): RatAction | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  return (moves.find((move) => move[1] === key) ??
    deeds.find(([letter]) => letter === key.toLowerCase()))?.[0];
}

/** A button for each action. Those that would succeed on this cell stand out. */
export function PlayPad({
  possible,
  act,
}: {
  possible: RatAction[];
  act(action: RatAction): void;
}): JSX.Element {
  const likeliest = possible.find((letter) => letter !== "e");
  return (
    <div class="rat-pad" role="group" aria-label="Actions">
      <div class="rat-arrows">
        {moves.map(([letter, , icon]) => (
          <IconButton
            key={letter}
            label={`Move ${directions[letter]}`}
            icon={icon}
            onClick={() => act(letter)}
          />
        ))}
      </div>
      <div class="rat-deeds">
        {deeds.map(([letter, label, Icon]) => (
          <button
            key={letter}
            class={`button ${letter === likeliest ? "primary" : possible.includes(letter) ? "possible" : ""}`}
            aria-keyshortcuts={letter}
            onClick={() => act(letter)}
          >
            <Icon size={17} aria-hidden />
            {label}
            <kbd aria-hidden>{letter.toUpperCase()}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}

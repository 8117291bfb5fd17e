import { computed, signal } from "@preact/signals";
import { fieldsOf } from "../../engine/scene.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { botOf } from "./own-bot.ts";
import { Tournament, type Venue } from "./tournament.ts";

export const counts = ["10", "25", "100"];
export const sizes = ["15×11", "31×21", "61×41"];

/** Which mazes are generated: the extra named `tournament`. */
export interface Draw {
  count: string;
  size: string;
  seed: number;
}

function drawIn(extra: unknown): Draw {
  const { count, size, seed } = fieldsOf(extra);
  return {
    count: counts.find((offered) => offered === count) ?? counts[0],
    size: sizes.find((offered) => offered === size) ?? sizes[1],
    seed: typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed < 1e9 ? seed : 1,
  };
}

function generatedVenues({ count, size, seed }: Draw): Venue[] {
  const [width, height] = size.split("×").map(Number);
  return Array.from({ length: Number(count) }, (_, index) => ({
    name: `Maze ${seed + index}`,
    source: { generator: "rat", width, height, seed: seed + index },
  }));
}

export const tournamentOf = perLab((lab) => {
  const draw = computed(() => drawIn(lab.extras.value.tournament));
  /** The user's files, which take the place of generated mazes. */
  const files = signal<File[]>([]);
  const drawWritten = computed(() => JSON.stringify(draw.value));
  const venues = computed((): Venue[] =>
    files.value.length > 0
      ? files.value.map((file) => ({ name: file.name.replace(/\.\w+$/, ""), source: file }))
      : generatedVenues(JSON.parse(drawWritten.value)),
  );
  const rules = computed(() => lab.options.value.rules);
  const { code } = botOf(lab);
  /** It lasts until its mazes, rules or bots change, so a visit to a replay loses nothing. */
  const tournament = computed(
    () => new Tournament(lab.client, { venues: venues.value, rules: rules.value, code: code.value }),
  );
  return { draw, files, tournament };
});

import { computed, signal } from "@preact/signals";
import { fieldsOf } from "../../kinds/rat/state.ts";
import { lab } from "../page.ts";
import { code } from "./own-bot.ts";
import { Tournament, type Venue } from "./tournament.ts";

export const counts = ["10", "25", "100"];
export const sizes = ["15×11", "31×21", "61×41"];

/** Which mazes are generated: the extra named `tournament`. */
export interface Draw {
  count: string;
  size: string;
  seed: number;
}

export const draw = computed<Draw>(() => {
  const { count, size, seed } = fieldsOf(lab.extras.value.tournament);
  return {
    count: counts.find((offered) => offered === count) ?? counts[0],
    size: sizes.find((offered) => offered === size) ?? sizes[1],
    seed: Number.isInteger(seed) && (seed as number) >= 0 && (seed as number) < 1e9 ? (seed as number) : 1,
  };
});

/** The user's files, which take the place of generated mazes. */
export const files = signal<File[]>([]);

const drawWritten = computed(() => JSON.stringify(draw.value));

const venues = computed((): Venue[] => {
  if (files.value.length > 0)
    return files.value.map((file) => ({ name: file.name.replace(/\.\w+$/, ""), source: file }));
  const { count, size, seed } = JSON.parse(drawWritten.value) as Draw;
  const [width, height] = size.split("×").map(Number);
  return Array.from({ length: Number(count) }, (_, index) => ({
    name: `Maze ${seed + index}`,
    source: { generator: "rat", width, height, seed: seed + index },
  }));
});

const rules = computed(() => lab.options.value.rules);

/** It lasts until its mazes, rules or bots change, so a visit to a replay loses nothing. */
export const tournament = computed(
  () => new Tournament(lab.client, { venues: venues.value, rules: rules.value, code: code.value }),
);

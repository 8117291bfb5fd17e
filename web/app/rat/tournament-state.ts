import { batch, computed } from "@preact/signals";
import { MazelabError } from "../../engine/errors.ts";
import { fieldsOf } from "../../engine/scene.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { readFile } from "../read-file.ts";
import { botOf } from "./own-bot.ts";
import { Tournament, type MazeSource } from "./tournament.ts";

export const counts = ["10", "25", "100"];
export const sizes = ["15×11", "31×21", "61×41"];

/** Which mazes are generated: the extra named `tournament`. */
export interface MazeChoice {
  count: string;
  size: string;
  seed: number;
  /** The number of files that were played on instead, which a link does not hold. */
  files?: number;
}

function choiceIn(extra: unknown): MazeChoice {
  const { count, size, seed, files } = fieldsOf(extra);
  return {
    count: counts.find((offered) => offered === count) ?? counts[0],
    size: sizes.find((offered) => offered === size) ?? sizes[1],
    seed: typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed < 1e9 ? seed : 1,
    files: typeof files === "number" && files > 0 ? files : undefined,
  };
}

function generatedMazes({ count, size, seed }: MazeChoice): MazeSource[] {
  const [width, height] = size.split("×").map(Number);
  return Array.from({ length: Number(count) }, (_, index) => ({
    name: `Maze ${seed + index}`,
    source: { generator: "rat", width, height, seed: seed + index },
  }));
}

export const tournamentOf = perLab((lab) => {
  const choice = computed(() => choiceIn(lab.extras.value.tournament));
  /** The user's files, which take the place of generated mazes. */
  const files = computed(() => lab.attachments.value.mazeFiles);
  const choiceAsText = computed(() => JSON.stringify(choice.value));
  const mazes = computed(
    (): MazeSource[] =>
      files.value?.map(({ name, bytes }) => ({ name: name.replace(/\.\w+$/, ""), source: bytes })) ??
      generatedMazes(JSON.parse(choiceAsText.value)),
  );
  const rules = computed(() => lab.options.value.rules);
  const { playingCode: code } = botOf(lab);
  /** It lasts until its mazes, rules or bots change, so a visit to a replay loses nothing. */
  const tournament = computed(
    () => new Tournament(lab.client, { mazes: mazes.value, rules: rules.value, code: code.value }),
  );
  /** With no files, goes back to generated mazes. */
  const playOn = async (chosen: File[]): Promise<void> => {
    try {
      const mazeFiles = chosen.length > 0 ? await Promise.all(chosen.map(readFile)) : undefined;
      batch(() => {
        lab.attach({ mazeFiles });
        lab.setExtra("tournament", { ...choice.peek(), files: mazeFiles?.length });
      });
    } catch (error) {
      if (!(error instanceof MazelabError)) throw error;
      lab.refusal.value = { error };
    }
  };
  return { choice, files, playOn, tournament };
});

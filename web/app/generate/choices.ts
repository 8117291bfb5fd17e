import { type GenerateOptions, type GeneratorName, generators } from "../../engine/generators.ts";

export type Recipe = Required<GenerateOptions>;

const loops = "Opens dead ends into loops.";

interface Choice {
  label: string;
  blurb: string;
  braiding?: string;
  /** Where the usual size of a grid would not suit. */
  size?: Pick<Recipe, "width" | "height">;
}

const gridSize = { width: 51, height: 35 };

export const choices: Record<GeneratorName, Choice> = {
  backtracker: { label: "Backtracker", blurb: "Long winding passages with few forks.", braiding: loops },
  prim: { label: "Prim", blurb: "Grows from the middle, with many short dead ends.", braiding: loops },
  kruskal: { label: "Kruskal", blurb: "Joins passages at random all over the board.", braiding: loops },
  wilson: { label: "Wilson", blurb: "Picks evenly among all perfect mazes of this size.", braiding: loops },
  division: { label: "Division", blurb: "Halves the board again and again with walls.", braiding: loops },
  rooms: { label: "Rooms", blurb: "A floor plan of rooms and doors.", braiding: "Adds doors." },
  caves: { label: "Caves", blurb: "Rounded caverns, all of them joined." },
  scatter: { label: "Scatter", blurb: "Single walls strewn over open ground." },
  terrain: { label: "Terrain", blurb: "Entry costs from 1 to 9, rising to crags." },
  hill: {
    label: "Hill",
    blurb: "A mountain ringed by cliffs, with a winding way up.",
    braiding: "Adds passes.",
  },
  rat: { label: "Rat maze", blurb: "A maze with cheese and an exit.", braiding: loops },
  roads: {
    label: "Roads",
    blurb: "Towns and roads, with the straight line to the goal as h.",
    braiding: "Adds roads.",
    size: { width: 5, height: 3 },
  },
  shuffle: {
    label: "Tiles",
    blurb: "Sliding tiles up to 4×4, in any position that can be solved.",
    size: { width: 3, height: 3 },
  },
};

export function kindOf(generator: GeneratorName): string {
  return generators.find(({ name }) => name === generator)!.kind;
}

export function rollSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

/** What the dialog opens on: the present puzzle's settings, or else some that make its kind, with a fresh seed. */
export function firstRecipe(kind: string | undefined, present?: GenerateOptions): Recipe {
  const { name } = generators.find((generator) => generator.kind === kind) ?? generators[0];
  return { generator: name, ...(choices[name].size ?? gridSize), braid: 0, ...present, seed: rollSeed() };
}

/** The recipe with another generator. The size stays, as long as both make grids. */
export function withGenerator(recipe: Recipe, generator: GeneratorName): Recipe {
  const { size, braiding } = choices[generator];
  const resized = size ?? (choices[recipe.generator].size && gridSize);
  return { ...recipe, ...resized, generator, braid: braiding ? recipe.braid : 0 };
}

const mostCellsPreviewed = 160_000;

/** The recipe itself, or a smaller one of the same shape where that would be slow. */
export function previewOf(recipe: Recipe): Recipe {
  const shrink = Math.sqrt(mostCellsPreviewed / (recipe.width * recipe.height));
  const side = (cells: number): number => Math.ceil(cells * shrink);
  return shrink >= 1 ? recipe : { ...recipe, width: side(recipe.width), height: side(recipe.height) };
}

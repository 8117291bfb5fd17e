import { MazelabError } from "../errors.ts";
import { checkedSetting, isRecord } from "./setting.ts";

const badArgument = (message: string): MazelabError => new MazelabError({ code: "bad-option", message });

export function checkText(name: string, value: unknown): void {
  if (typeof value !== "string") throw badArgument(`${name} must be a string`);
}

/** Refuses a scene whose link could not be opened again. */
export function checkScene(scene: unknown): void {
  if (!isRecord(scene) || !(scene.board || scene.recipe))
    throw badArgument("scene must be an object with a board or a recipe, such as { board: puzzle.board() }");
  const { board, recipe, ...setting } = scene;
  if (recipe) {
    if (!isRecord(recipe) || typeof recipe.generator !== "string")
      throw badArgument("scene.recipe must be the options of engine.generate");
  } else if (!isRecord(board) || typeof board.kind !== "string" || typeof board.board === "function") {
    throw badArgument("scene.board must be a board, as puzzle.board() gives it");
  }
  const stated = Object.entries(setting).filter(([, value]) => value !== null);
  checkedSetting(Object.fromEntries(stated), (why) => badArgument(`scene cannot be linked: ${why}`));
}

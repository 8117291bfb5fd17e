import { expect } from "./site.ts";

/** A small puzzle of each kind, by the label of its tab, with words that only its answer has. */
export const puzzles = {
  Maze: { text: "S.#..\n.....\n.#.#E", answer: "Cost 6" },
  Hill: { text: "Saabcdefghijklmn\nzzzzEyxwvutsrqpo", answer: "27 steps" },
  Rat: { text: "S...C...E\n.#######.\n.........", answer: "7,472" },
  Lock: { text: 'deadends = ["01"], target = "02"', answer: "4 turns" },
  Ladder: {
    text: 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]',
    answer: "4 changes",
  },
  Graph: { text: "S -> A 2\nA -> G 3\nS -> G 9\nstart = S\ngoal = G", answer: "Cost 5" },
  Tiles: { text: "tiles = [[4,1,2],[5,0,3]]", answer: "5 slides" },
};

export const modeButtons = (page) => page.getByRole("group", { name: "Mode" }).getByRole("button");

export async function expectMode(page, label) {
  await expect(modeButtons(page).and(page.locator("[aria-pressed=true]"))).toHaveText(label);
}

export async function chooseMode(page, label) {
  await modeButtons(page).filter({ hasText: label }).click();
  await expectMode(page, label);
}

/** Opens a kind's puzzle by its link, under the kind's label as a title, without loading the page again. */
export async function openPuzzle(site, kind, options = {}) {
  await site.visit(puzzles[kind].text, { title: kind, ...options });
  await expect(site.page.locator(".puzzle-title")).toHaveText(kind);
}

export async function share(site, tab) {
  await site.button("Share").click();
  await site.page.getByRole("dialog").getByRole("button", { name: tab, exact: true }).click();
}

/** The text of the SVG that Export previews. */
export async function exportPreview(page) {
  return page
    .getByAltText("The picture as it will be saved")
    .evaluate(async ({ src }) => (await fetch(src)).text());
}

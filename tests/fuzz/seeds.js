import * as samples from "../web/formats/forms.js";

const { clean, forms, habits, hill, ladder, lock, movingAi, roomForms, rooms, scenarios, wallLists } =
  samples;
const others = [clean, rooms, movingAi, hill, lock, ladder, scenarios, "S.C\n#.E"];
const changed = Object.values(habits).map((change) => String(change(clean)));
const texts = [...Object.values({ ...forms, ...roomForms, ...wallLists }), ...others, ...changed];

const answers = [
  "5",
  "Part 2: 25",
  "no path",
  "-1",
  "4.414e+00",
  "RRDRD",
  "south, south, east x3",
  "→→↓",
  "[[0,0],[1,0],[2,0]]",
  "(0, 0) -> (0, 1)",
  "S**#\n.#**\n...E",
  ">>v#\n.#>v\n...E",
  "00 10 11 12 02",
  "cat -> cot -> cog",
];

/** The inputs from which each fuzzer starts, with the byte in front that it takes its choices from. */
export const seeds = {
  text: [...texts.map((text) => `~${text}`), `q${scenarios}`],
  decoded: [],
  answers: answers.flatMap((answer) => [..."01234567"].map((puzzle) => puzzle + answer)),
};

import { optionsIn, type SolveOptions } from "../engine/options.ts";
import { kinds } from "../kinds/index.ts";
import { choosing } from "../modes/search/methods.ts";
import { fewestRunners, mostRunners } from "../modes/search/race.ts";
import { overlayLabels } from "../modes/search/search-picture.ts";
import { fieldsOf, type Scene, type Setting } from "../engine/scene.ts";
import { type Attributes, attributesFor, numberIn, optionsFrom, refuse, wordsIn } from "./attributes.ts";

/** The controls that are overlays of the lab. `all` leaves them out, as each takes much room. */
const aidNames = ["queue", "code", "tree"] as const;

const controlNames = [
  "answer",
  "legend",
  "timeline",
  "narration",
  "algorithm",
  "tools",
  "modes",
  "settings",
  ...aidNames,
] as const;
export type Control = (typeof controlNames)[number];

const isAid = (name: string): boolean => aidNames.some((aid) => aid === name);

/** Each of the element's modes: the lab's mode that it shows, and the controls that it has unless told otherwise. */
const modes: Record<string, { shows: string; controls: Control[] }> = {
  view: { shows: "", controls: ["answer", "legend"] },
  step: { shows: "", controls: ["answer", "legend", "timeline", "narration"] },
  edit: { shows: "", controls: ["answer", "legend", "tools", "algorithm", "settings"] },
  play: { shows: "play", controls: ["answer", "legend"] },
  check: { shows: "check", controls: ["answer", "legend"] },
  predict: { shows: "predict", controls: ["answer", "legend"] },
  race: { shows: "race", controls: ["answer", "legend", "timeline", "settings"] },
};

/** Without the attribute, a figure looks as its link's sender saw it. */
function modeOf(attributes: Attributes, scene: Scene): string {
  const [named] = wordsIn(attributes, "mode", Object.keys(modes)) ?? [];
  const moves = scene.step !== null || "autoplay" in attributes || "step" in attributes;
  return named ?? (Object.hasOwn(modes, scene.mode) ? scene.mode : moves ? "step" : "view");
}

export function controlsOf(attributes: Attributes, scene: Scene): Control[] {
  const usual = modes[modeOf(attributes, scene)].controls;
  const signed = controlNames.flatMap((name) => [name, `+${name}`, `-${name}`]);
  const known = ["all", "none", ...signed];
  if (wordsIn(attributes, "controls")?.some((word) => !known.includes(word)))
    refuse(attributes, "controls", `all, none, or among ${controlNames.join(", ")}`);
  // A bare `controls` asks for a player's bar, as on a video.
  const words = wordsIn(attributes, "controls") ?? ("controls" in attributes ? ["+timeline"] : []);
  const all = controlNames.filter((name) => !isAid(name));
  const base = words.includes("all") ? all : words.every((word) => /^[+-]/.test(word)) ? usual : [];
  const has = (word: string): boolean => words.includes(word);
  return controlNames.filter(
    (name) => (base.includes(name) || has(name) || has(`+${name}`)) && !has(`-${name}`),
  );
}

// The attribute `algorithm` may name several runners, and is read by itself.
const plainOptions = optionsIn("rule", "method").filter(({ name }) => name !== "algorithm");

const overlayNames = [overlayLabels, ...Object.values(kinds).map(({ overlays }) => overlays ?? {})].flatMap(
  Object.keys,
);

export const settingAttributes = [
  "mode",
  "algorithm",
  "overlays",
  "step",
  "slice",
  "caption",
  "questions",
  "bot",
  "actions",
  "limit",
  ...attributesFor(plainOptions),
];

export const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** A runner is an algorithm, or a strategy for part 2 of a hill. */
function runnersIn(attributes: Attributes): SolveOptions[] | undefined {
  const names = wordsIn(attributes, "algorithm") ?? [];
  if (names.length < fewestRunners) return undefined;
  if (names.length > mostRunners) refuse(attributes, "algorithm", `at most ${mostRunners} names`);
  return names.map((name) => {
    const [algorithm, strategy] = name.split(":");
    return { algorithm, ...(strategy && { strategy }) } as SolveOptions;
  });
}

function overlaysOf(attributes: Attributes, scene: Scene): string[] {
  const named = wordsIn(attributes, "overlays", [...overlayNames, ...aidNames]) ?? scene.overlays;
  const dropped = wordsIn(attributes, "controls") ?? [];
  const added = [...controlsOf(attributes, scene).filter(isAid), ...("axes" in attributes ? ["axes"] : [])];
  return [...new Set([...named, ...added])].filter((name) => !dropped.includes(`-${name}`));
}

/** The scene as the attributes would have it. What they leave unsaid stays as its link gave it. */
export function settingOf(attributes: Attributes, scene: Scene): Setting {
  const mode = modeOf(attributes, scene);
  const race = runnersIn(attributes);
  const { bot, actions, limit, slice } = attributes;
  const rules: Record<string, unknown> | undefined = limit
    ? { ...scene.options.rules, limit: Number(limit) || limit }
    : undefined;
  const algorithm = wordsIn(attributes, "algorithm")?.[0].split(":")[0] as SolveOptions["algorithm"];
  const step = attributes.step === "end" ? null : (numberIn(attributes, "step") ?? scene.step);
  const asked = { after: attributes.step ? step : undefined, count: numberIn(attributes, "questions") };
  const stated = Object.entries(asked).filter(([, number]) => number !== undefined);
  const predict = mode === "predict" && { ...fieldsOf(scene.extras.predict), ...Object.fromEntries(stated) };
  return {
    title: attributes.caption ?? scene.title,
    options: {
      ...scene.options,
      ...(algorithm && choosing(algorithm)),
      ...optionsFrom(attributes, plainOptions),
      ...(rules && { rules }),
    },
    mode: attributes.mode ? modes[mode].shows : scene.mode,
    step,
    overlays: overlaysOf(attributes, scene),
    extras: {
      ...scene.extras,
      ...(predict && { predict }),
      ...(race && { race }),
      ...(slice && { slice }),
      ...((bot || actions) && { watch: { bot, actions } }),
    },
  };
}

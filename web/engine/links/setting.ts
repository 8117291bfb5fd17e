import { type DeclaredOption, optionsIn } from "../options.ts";
import { plainSetting, type Setting } from "../scene.ts";
import { unreadable } from "./fault.ts";

/** What is wanted, in words, and the test for it. */
type Shape = [wanted: string, fits: (value: unknown) => boolean];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const isText = (value: unknown): boolean => typeof value === "string";
const oneOf = (...names: unknown[]): Shape => [
  `one of ${[...new Set(names.map(String))].join(", ")}`,
  (value) => names.includes(value),
];
const text: Shape = ["a text", isText];
const number: Shape = ["a number", Number.isFinite];
const record: Shape = ["an object", isRecord];
const place: Shape = [
  "x,y or a word",
  (value) => isText(value) || (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger)),
];

function shapeOf({ type, choices = [], least = -Infinity, most = Infinity }: DeclaredOption): Shape {
  const range = (sort: string, fits: (value: unknown) => boolean): Shape => [
    `${sort} from ${least} to ${most}`,
    (value) => fits(value) && Number(value) >= least && Number(value) <= most,
  ];
  const shapes: Record<typeof type, Shape> = {
    choice: oneOf(...choices, ...choices.map(Number).filter(Number.isFinite)),
    flag: oneOf(true, false),
    integer: range("a whole number", Number.isInteger),
    number,
    text,
    place,
    places: ["a list of x,y", (value) => Array.isArray(value) && value.every(place[1])],
  };
  return shapes[type];
}

const optionShapes: Record<string, Shape> = {
  ...Object.fromEntries(optionsIn("rule", "method").map((option) => [option.name, shapeOf(option)])),
  rules: record,
};

const settingShapes: Record<keyof Setting, Shape> = {
  title: text,
  options: record,
  mode: text,
  step: ["a whole number", (value) => value === null || (Number.isInteger(value) && Number(value) >= 0)],
  overlays: ["a list of names", (value) => Array.isArray(value) && value.every(isText)],
  extras: record,
};

function check(fields: object, shapes: Record<string, Shape>, faultOf: (why: string) => Error): void {
  for (const [name, [wanted, fits]] of Object.entries(shapes)) {
    const value = Reflect.get(fields, name);
    if (value !== undefined && !fits(value)) throw faultOf(`its ${name} should be ${wanted}`);
  }
}

/** Fills in what is missing, and refuses what has the wrong shape. Whether it suits the puzzle is the engine's to say. */
export function checkedSetting(given: { [Name in keyof Setting]?: unknown }, faultOf = unreadable): Setting {
  check(given, settingShapes, faultOf);
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const setting = { ...plainSetting, ...Object.fromEntries(stated) };
  check(setting.options, optionShapes, faultOf);
  return setting;
}

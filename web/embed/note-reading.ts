import type { Place } from "../engine/boards.ts";
import { placeFrom } from "../engine/option-text.ts";
import { type ColorName, colorNames } from "../render/palette.ts";
import { noteTags } from "./puzzle-text.ts";

export interface Note {
  tag: string;
  /** Its places, as the author wrote them. An arrow has two. */
  names: string[];
  text: string;
  color?: ColorName;
  /** The steps at which it shows. Infinity is the last. */
  first: number;
  last: number;
}

const pairs = /^(\s*\(?\s*-?\d+\s*,\s*-?\d+\s*\)?[\s;]*)+$/;

/** Semicolons separate names, which may hold spaces. Between cells a space is enough. */
function namesIn(list: string): string[] {
  if (pairs.test(list)) return list.match(/-?\d+\s*,\s*-?\d+/g) ?? [];
  return list.split(";").flatMap((name) => name.trim() || []);
}

/** The note, or what is wrong with it. */
function noteOf(element: Element): Note | string {
  const tag = element.localName;
  const attribute = (name: string): string => element.getAttribute(name)?.trim() ?? "";
  const names = (tag === "maze-arrow" ? ["from", "to"] : ["at"]).flatMap((name) => namesIn(attribute(name)));
  if (tag === "maze-arrow" && names.length !== 2) return `<${tag}> needs one place in from, and one in to`;
  if (tag === "maze-highlight" && names.length === 0) return `<${tag}> needs its places in at`;
  const steps = /^(\d+|end)(?:\s*([-–])\s*(\d+|end)?)?$/.exec(attribute("step") || "0-");
  if (!steps) return `step="${attribute("step")}" of <${tag}> should be like 3, 3-7, 3- or end`;
  const color = colorNames.find((name) => name === attribute("color"));
  if (attribute("color") && !color) return `the color of <${tag}> should be among ${colorNames.join(", ")}`;
  const [first, last] = [steps[1], steps[2] ? (steps[3] ?? "end") : steps[1]].map((step) =>
    step === "end" ? Infinity : Number(step),
  );
  return { tag, names, text: element.textContent.replace(/\s+/g, " ").trim(), color, first, last };
}

export function notesIn(host: Element): { notes: Note[]; faults: string[] } {
  const read = [...host.querySelectorAll(noteTags)].map(noteOf);
  return {
    notes: read.filter((note) => typeof note !== "string"),
    faults: read.filter((note) => typeof note === "string"),
  };
}

export function placesOf({ names }: Note, hasCells: boolean): Place[] {
  return hasCells ? names.map(placeFrom) : names;
}

export function showsAt({ first, last }: Note, step: number, steps: number): boolean {
  return step >= (first === Infinity ? steps : first) && step <= last;
}

import type { Place } from "../engine/boards.ts";

export function pathAsJson(path: Place[]): string {
  return `${JSON.stringify(path)}\n`;
}

function csvField(text: string): string {
  // A spreadsheet would run a cell that begins like a formula.
  const inert = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
  return `"${inert.replaceAll('"', '""')}"`;
}

export function pathAsCsv(path: Place[]): string {
  const header = typeof path[0] === "string" ? "place" : "x,y";
  const rows = path.map((place) => (typeof place === "string" ? csvField(place) : place.join()));
  return `${[header, ...rows].join("\n")}\n`;
}

import type { Solved, Traced } from "../../engine/jobs/solving.ts";
import { wayOfStep } from "../../engine/trace.ts";
import { wash } from "../../render/marks.ts";
import type { Layer, Picture } from "../../render/picture.ts";
import {
  besideNumbers,
  contourInterval,
  currentLayer,
  distanceLayer,
  distanceStops,
  numbersLayer,
  parentsLayer,
  progressLayer,
} from "../../render/search-layers.ts";
import { wayLayer, type WayStyle } from "../../render/way.ts";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import type { Look } from "../../ui/kind.ts";

export const overlayLabels = {
  distance: "Distance colours",
  parents: "Parent arrows",
  numbers: "Numbers g, h and f",
  shortest: "All shortest paths",
  bare: "Hide the search",
  thin: "Thin lines",
  tree: "Search tree",
  axes: "Axes",
};

export interface SearchMoment {
  solved?: Solved;
  traced?: Traced;
  /** Past the last step, the answer shows. */
  step: number;
  overlays: string[];
  /** 1 for each state on some shortest path. */
  passes?: Uint8Array;
}

export function wayOn(look: Look, states: ArrayLike<number>, style?: WayStyle): Layer {
  return look.way?.(states, style) ?? wayLayer(states, look.width, style);
}

export function pictureOf(
  { width, height, gutter, ground, labels, marks }: Look,
  layers: Layer[] = [],
): Picture {
  return { width, height, gutter, layers: [ground, ...(labels ? [labels] : []), ...layers, ...marks] };
}

function answerLayers(look: Look, solved: Solved): Layer[] {
  const way = solved.miss
    ? wayOn(look, solved.miss.states, { dashed: true })
    : wayOn(look, solved.result.states);
  return [...(look.besides?.(solved) ?? []), way];
}

/** A search at one step, on its board. */
export function searchPicture(look: Look, { solved, traced, step, overlays, passes }: SearchMoment): Picture {
  const { width } = look;
  const shows = (name: keyof typeof overlayLabels): boolean => overlays.includes(name);
  const trace = traced?.trace;
  const isOver = !trace || step >= trace.order.length;
  const layers: Layer[] = [];
  if (isOver && solved?.miss) layers.push(wash(solved.miss.reachable, "expanded", 130));
  else if (trace && !shows("bare")) layers.push(progressLayer(trace, step, look.searchStrength));
  if (traced && shows("distance")) layers.push(distanceLayer(traced.trace, step, width, traced.farthest));
  if (passes) layers.push(wash(passes, "shortest", 230));
  if (trace && shows("parents")) layers.push(parentsLayer(trace, step, width));

  if (isOver) layers.push(...(solved ? answerLayers(look, solved) : []));
  else if (step > 0) {
    const current = trace.order[step - 1];
    layers.push(currentLayer(current, width), wayOn(look, wayOfStep(trace, step), { weight: 0.6 }));
  }
  if (!trace || !shows("numbers")) return pictureOf(look, layers);
  const beside = [...layers, ...look.marks, ...(look.labels ? [look.labels] : [])].map(besideNumbers);
  return pictureOf({ ...look, labels: undefined, marks: [] }, [...beside, numbersLayer(trace, step, width)]);
}

export function searchLegend(
  { solved, traced, step, overlays }: SearchMoment,
  pathLabel = "path",
): LegendEntry[] {
  const isOver = !traced || step >= traced.trace.order.length;
  const hasSearch = traced !== undefined && !overlays.includes("bare");
  const entries: (LegendEntry | false | undefined)[] = [
    isOver && solved?.miss
      ? { label: "nearest miss", colors: ["path"], shape: "dashes" }
      : { label: isOver ? pathLabel : "way so far", colors: ["path"], shape: "line" },
    !isOver && { label: "current", colors: ["current"] },
    traced && overlays.includes("distance")
      ? { label: `distance, in bands of ${contourInterval(traced.farthest)}`, colors: distanceStops }
      : isOver && solved?.miss
        ? { label: "can be reached", colors: ["expanded"] }
        : hasSearch && { label: "expanded", colors: ["expanded"] },
    hasSearch && !(isOver && solved?.miss) && { label: "frontier", colors: ["frontier"] },
    hasSearch && traced.trace.backward.length > 0 && { label: "from the goal", colors: ["backward"] },
    overlays.includes("numbers") &&
      !!traced?.trace.estimateWeight && { label: "g and h above, f below left", colors: [] },
    overlays.includes("shortest") && { label: "on a shortest path", colors: ["shortest"] },
  ];
  return entries.filter((entry) => !!entry);
}

export interface KeyedPicture {
  picture: Picture;
  /** Besides that of the look. */
  legend: LegendEntry[];
}

export function drawSearch(look: Look, moment: SearchMoment): KeyedPicture {
  return { picture: searchPicture(look, moment), legend: searchLegend(moment, look.pathLabel) };
}

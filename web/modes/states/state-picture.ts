import { pointOf } from "../../engine/boards.ts";
import { hazardAt, type Hazards } from "../../engine/rules.ts";
import { wayAt } from "../../engine/trace.ts";
import { cellOutline, wash } from "../../render/marks.ts";
import type { Layer } from "../../render/picture.ts";
import { walkerMark } from "../../render/step-marks.ts";
import type { Look } from "../../ui/kind.ts";
import {
  type KeyedPicture,
  pictureOf,
  searchLegend,
  type SearchMoment,
  searchPicture,
} from "../search/search-picture.ts";
import { countLabels, countLegend, countShades, countStates } from "./counts.ts";
import { facetsOf, type Held, heldAt, namesIn } from "./facets.ts";
import { filterOf, readSlice, sliceOfTrace } from "./slices.ts";
import { breachLayer, type HeldWalk, pickUpLayer, walkLayer } from "./walk-layers.ts";

/** As a board has them, where they are after so many moves. */
function hazardsAt({ width, height }: Look, { hazards }: Hazards, time: number): Uint8Array {
  const cells = new Uint8Array(width * height);
  for (const hazard of hazards) cells[hazardAt(hazard, time)] |= 1 << hazard.direction;
  return cells;
}

/** The board as a walker finds it who holds `held`, with the signs of the walk. By default, at the walk's end. */
export function lookAlong(
  look: Look,
  walk: HeldWalk,
  hazards?: Hazards,
  held: Held = heldAt(walk.facets, walk.states.length - 1),
): Look {
  const marks = look.marksWhen?.(held, hazards && hazardsAt(look, hazards, held.time ?? 0)) ?? look.marks;
  const breaches = breachLayer(walk, look.width);
  return {
    ...look,
    labels: { draw: (pen) => (breaches.draw?.(pen), look.labels?.draw?.(pen)) },
    marks: [...marks, pickUpLayer(walk, look.width)],
    way: (states, style) => walkLayer(states, look.width, style),
  };
}

function afterMove(look: Look, { states, facets }: HeldWalk, move: number, hazards?: Hazards): KeyedPicture {
  const moves = [...Array(move + 1).keys()];
  const walk = { states: moves.map((index) => states[index]), facets: facets && facetsOf(facets, moves) };
  const { layers, ...size } = pictureOf(lookAlong(look, walk, hazards), [walkLayer(walk.states, look.width)]);
  return {
    picture: { ...size, layers: [...layers, walkerMark(pointOf(states[move], look.width))] },
    legend: [
      { label: "path so far", colors: ["path"], shape: "line" },
      { label: "walker", colors: ["current"], shape: "dot" },
    ],
  };
}

/** The way to the state that the step expanded, while the search lasts. */
function walkOfStep({ traced, step }: SearchMoment): HeldWalk | undefined {
  const byState = traced?.trace.byState;
  if (!byState || step >= byState.order.length) return undefined;
  const way = step > 0 ? wayAt(byState, byState.order[step - 1], step) : [];
  return { states: way.map((state) => byState.places[state]), facets: facetsOf(byState.facets, way) };
}

/** The cells that a problem's answer counts, or the one that it names. */
function markedLayer({ width, height }: Look, marked: Uint32Array): Layer {
  if (marked.length === 1) return cellOutline(pointOf(marked[0], width), "wrong");
  const mask = new Uint8Array(width * height);
  for (const cell of marked) mask[cell] = 1;
  return wash(mask, "shortest", 240);
}

/** A search whose states are more than its cells, at one step. `sliceText` is the extra named `slice`. */
export function drawStates(
  look: Look,
  moment: SearchMoment,
  sliceText: unknown,
  hazards?: Hazards,
): KeyedPicture {
  const { solved, traced, step, overlays } = moment;
  const slice = readSlice(sliceText, moment);
  const answer: HeldWalk = solved?.result ?? { states: [] };
  if (slice?.by === "move") return afterMove(look, answer, slice.value, hazards);

  const byState = traced?.trace.byState;
  const current = walkOfStep(moment);
  const held = {
    ...(current?.states.length && heldAt(current.facets, current.states.length - 1)),
    ...(slice && { [slice.by]: slice.value }),
  };
  const shown = lookAlong(look, current ?? answer, hazards, held);
  const counts =
    byState && namesIn(byState.facets).length > 0 && !overlays.includes("bare")
      ? countStates(byState, look.width * look.height, step, filterOf(byState, slice))
      : undefined;
  const { layers, ...size } = searchPicture(shown, {
    ...moment,
    solved:
      counts && solved?.miss ? { ...solved, miss: { ...solved.miss, reachable: new Uint8Array() } } : solved,
    traced:
      byState && slice ? { ...traced, trace: sliceOfTrace(traced.trace, byState, slice, step) } : traced,
    overlays: counts ? [...overlays, "bare"] : overlays,
  });
  const legend = searchLegend(moment, look.pathLabel).map((entry) =>
    counts && entry.colors[0] === "expanded" ? countLegend(counts) : entry,
  );
  if (counts) layers.splice(1, 0, countShades(counts, look.searchStrength));
  if (counts && !overlays.includes("numbers")) layers.splice(2, 0, countLabels(counts, look.width));
  const marked = traced && step < traced.trace.order.length ? undefined : solved?.result.marked;
  if (marked?.length) {
    layers.push(markedLayer(look, marked));
    legend.push({ label: "the answer", colors: [marked.length === 1 ? "wrong" : "shortest"] });
  }
  return { picture: { ...size, layers }, legend };
}

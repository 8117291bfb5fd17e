export { CellStates } from "./CellStates.tsx";
export { hazardsOf } from "./hazards.ts";
export { describeStates, nameOfStep, nextStates } from "./inspection.ts";
export { SliceBar } from "./SliceBar.tsx";
export { drawStates } from "./state-picture.ts";

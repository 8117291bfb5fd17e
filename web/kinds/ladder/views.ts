// Fetched together, when a ladder is first shown.
export { LadderFigure } from "./LadderFigure.tsx";
export { LadderRules } from "./WordList.tsx";

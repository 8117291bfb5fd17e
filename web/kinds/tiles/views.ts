// Fetched together, when tiles are first shown.
export { TilesCover, TilesStep, TilesWalk } from "./SmallTray.tsx";
export { TilesFigure } from "./TilesFigure.tsx";
export { TilesPlayer } from "./TilesPlayer.tsx";
export { TilesRules } from "./TilesRules.tsx";

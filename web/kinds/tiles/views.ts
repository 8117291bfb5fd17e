// Fetched together, when tiles are first shown.
import { addStyles } from "../../ui/late-styles.ts";
import styles from "./tiles.lazy.css?inline";

addStyles(styles);

export { TilesCover, TilesStep, TilesWalk } from "./SmallTray.tsx";
export { TilesFigure } from "./TilesFigure.tsx";
export { TilesPlayer } from "./TilesPlayer.tsx";
export { TilesRules } from "./TilesRules.tsx";

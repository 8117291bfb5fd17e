// Fetched together, when a graph is first shown.
import { addStyles } from "../../ui/late-styles.ts";
import styles from "./graph.lazy.css?inline";

addStyles(styles);

export { EstimateReport } from "./Estimates.tsx";
export { GraphFigure } from "./GraphFigure.tsx";
export { GraphMethod } from "./GraphMethod.tsx";
export { GraphControls, GraphWalk } from "./GraphWalk.tsx";

// Fetched together, when a graph is first shown.
export { EstimateReport } from "./Estimates.tsx";
export { GraphFigure } from "./GraphFigure.tsx";
export { GraphMethod } from "./GraphMethod.tsx";
export { GraphControls, GraphWalk } from "./GraphWalk.tsx";

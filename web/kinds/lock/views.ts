// Fetched together, when a lock is first shown.
export { DistanceChart } from "./DistanceChart.tsx";
export { LockFigure } from "./LockFigure.tsx";
export { LockRules } from "./LockRules.tsx";

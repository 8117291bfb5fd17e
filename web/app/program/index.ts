export { openProgram } from "./files.ts";
export { Panel } from "./ProgramPanel.tsx";
export { Stage } from "./ProgramStage.tsx";

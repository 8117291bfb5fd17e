import { MazeLab } from "./element.ts";

if (!customElements.get("maze-lab")) customElements.define("maze-lab", MazeLab);

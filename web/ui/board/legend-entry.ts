import type { Color } from "../../render/picture.ts";

export interface LegendEntry {
  label: string;
  /** Several make a gradient. */
  colors: Color[];
  shape?: "square" | "dot" | "line" | "dashes";
}

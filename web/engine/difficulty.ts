export const levels = ["easy", "medium", "hard"] as const;
export type Level = (typeof levels)[number];

/** How hard a person finds it to see the best way. */
export interface Difficulty {
  level: Level;
  /** The places on a best way with more than one way on. */
  choices: number;
  /** The places that always heading for the goal visits, beyond as many as a best way has. */
  misled: number;
}

import { signal } from "@preact/signals";

export type Shape = "free" | "line" | "rectangle";

/** What is in the user's hand. */
export class Tools {
  /** A brush's name, or "pan". None, or one that this kind lacks, stands for its first. */
  readonly brush = signal("");
  /** Whether all the tools are out. */
  readonly unfolded = signal(false);
  readonly shape = signal<Shape>("free");
  /** Cells across. */
  readonly size = signal(1);
  /** Each brush's level, where the user has chosen one. */
  readonly levels = signal<Record<string, number>>({});
}

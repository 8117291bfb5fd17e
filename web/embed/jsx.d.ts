import type { MazeLabElement, MazeLabTags } from "./public.ts";

export type * from "./public.ts";

// A project has one of these frameworks at most, so the other's import must be allowed to fail.
// @ts-ignore
type ReactCommon = import("react").HTMLProps<MazeLabElement>;
// @ts-ignore
type PreactCommon = import("preact").HTMLAttributes<MazeLabElement>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends MazeLabTags<ReactCommon> {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends MazeLabTags<PreactCommon> {}
  }
}

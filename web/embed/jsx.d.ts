import type { MazeLabElement, MazeLabTags } from "./public.ts";

export type * from "./public.ts";

// In a declaration file, the framework that a project lacks is passed over.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends MazeLabTags<
      DetailedHTMLProps<HTMLAttributes<MazeLabElement>, MazeLabElement>
    > {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends MazeLabTags<import("preact").HTMLAttributes<MazeLabElement>> {}
  }
}

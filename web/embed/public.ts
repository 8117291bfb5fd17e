import type { Place } from "../engine/boards.ts";
import type { Check } from "../engine/check.ts";
import type { MazelabError } from "../engine/errors.ts";
import type { OpenOptions, SolveOptions } from "../engine/options.ts";
import type { Result } from "../engine/result.ts";
import type { Label, TraceView } from "../engine/trace.ts";
import type { ColorName } from "../render/palette.ts";
import type { Answered, Finish } from "../ui/state/outcomes.ts";

export type { Answered, Check, Finish };

type Kebab<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** An option as an attribute writes it: a choice stays one, and all else may be text. */
type Written<Value> = Value extends string
  ? Value
  : Value extends number | boolean
    ? Value | `${Value}`
    : string;

type Options = Omit<SolveOptions & OpenOptions, "algorithm" | "rules">;

interface Settings {
  src: string;
  link: string;
  generator: string;
  size: string;
  seed: number | string;
  braid: number | string;
  mode: "view" | "step" | "edit" | "play" | "check" | "predict" | "race";
  /** One name, or for a race several. */
  algorithm: string;
  overlays: string;
  controls: string;
  caption: string;
  questions: number | string;
  /** Figures with the same name here move together. */
  timeline: string;
  theme: "light" | "dark" | "auto";
  speed: number | string;
  bot: string;
  actions: string;
  limit: number | string;
  axes: boolean;
  autoplay: boolean;
  loop: boolean;
}

export type MazeLabAttributes = Partial<Settings> & { step?: number | string } & {
  [Name in keyof Options as Kebab<Name>]?: Written<Options[Name]>;
};

export interface NoteAttributes {
  /** "x,y" or a name. Semicolons separate several. */
  at?: string;
  /** Such as 3, "3-7", "3-" or "end". Without it, every step. */
  step?: number | string;
  color?: ColorName;
}

export type ArrowAttributes = Omit<NoteAttributes, "at"> & { from: string; to: string };

/** The place under the pointer or the cursor, with what the search knows of it. `place` is null on leaving. */
export type Hover = { place: Place | null } & Partial<Omit<Label, "parent">>;

export interface MazeLabEventMap {
  result: CustomEvent<Result>;
  solved: CustomEvent<Finish>;
  step: CustomEvent<{ step: number; steps: number }>;
  race: CustomEvent<Result[]>;
  error: CustomEvent<MazelabError>;
  hover: CustomEvent<Hover>;
  answer: CustomEvent<Answered>;
}

/** What the element has besides its attributes. */
export interface MazeLabMembers {
  text: string;
  step: number;
  readonly steps: number;
  readonly playing: boolean;
  readonly result: Result | undefined;
  readonly runners: Result[];
  readonly trace: TraceView | undefined;
  readonly error: Error | undefined;
  play(): void;
  pause(): void;
  solve(): Promise<Result>;
  editedText(): Promise<string>;
}

interface Listening {
  addEventListener<Type extends keyof MazeLabEventMap>(
    type: Type,
    listener: (event: MazeLabEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

export type MazeLabElement = Listening &
  HTMLElement &
  MazeLabMembers &
  Settings & { [Name in keyof Omit<Options, keyof HTMLElement>]: Written<Options[Name]> };

/** The tags for a framework's `JSX.IntrinsicElements`, given the attributes that it allows on any element. */
export interface MazeLabTags<Common> {
  "maze-lab": Omit<Common, keyof MazeLabAttributes> & MazeLabAttributes;
  "maze-note": Omit<Common, keyof NoteAttributes> & NoteAttributes;
  "maze-highlight": Omit<Common, keyof NoteAttributes> & NoteAttributes & { at: string };
  "maze-arrow": Omit<Common, keyof ArrowAttributes> & ArrowAttributes;
}

declare global {
  interface HTMLElementTagNameMap {
    "maze-lab": MazeLabElement;
  }
}

import { Bug, Gamepad2 } from "lucide-preact";
import { type Command, learn, todaysPuzzle } from "../commands.ts";

export interface Way extends Command {
  blurb: string;
}

/** The ways on from the first screen. A phone has room for four. */
export const ways: Way[] = [
  {
    label: "Play",
    icon: Gamepad2,
    blurb: "Find the way yourself.",
    run: ({ lab }) => lab.setMode("play"),
  },
  { ...todaysPuzzle, blurb: "The same for everyone, all day." },
  {
    label: "Debug my program",
    icon: Bug,
    blurb: "See why its answer is wrong.",
    run: ({ lab }) => lab.setMode("check"),
  },
  { ...learn, blurb: "How it works, with live figures." },
];

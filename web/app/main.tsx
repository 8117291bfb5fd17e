import { render } from "preact";
import "../ui/tokens.css";
import { kinds } from "../kinds/index.ts";
import { modesOf } from "../modes/modes.ts";
import { lazy } from "../ui/controls/lazy.tsx";
import { lateSheet } from "../ui/late-styles.ts";
import { Lab } from "../ui/state/lab.ts";
import { App } from "./App.tsx";
import { client } from "./client.ts";
import { listenForInput } from "./input.ts";
import { Keeper } from "./keeping/keeper.ts";
import { keepForOffline } from "./offline/register.ts";
import { Page } from "./page.ts";
import { pageModes, programCheck } from "./page-modes.ts";
import { preference } from "./preference.ts";

import.meta.glob(
  [
    "../ui/**/*.css",
    "../modes/**/*.css",
    "../kinds/**/*.css",
    "./**/*.css",
    "!../**/*.lazy.css",
    "!./**/*.lazy.css",
    "!./{arena,game,tutorial}/**",
  ],
  {
    eager: true,
  },
);
document.adoptedStyleSheets = [lateSheet];

const AfterWin = lazy(async () => (await import("./play/AfterWin.tsx")).AfterWin);
const contestMode = preference<string>("mazelab-contest-mode", ["covered", "check", "solve"]);
const lab = new Lab({
  client,
  programCheck,
  kinds,
  contestMode,
  modesOf: (kind) => modesOf(kind, pageModes),
  AfterWin,
});
const page = new Page(lab, new Keeper(lab));
listenForInput(page);
render(<App page={page} />, document.body);
keepForOffline();

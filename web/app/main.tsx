import { render } from "preact";
import "../ui/tokens.css";
import { App } from "./App.tsx";
import { listenForInput } from "./input.ts";
import { keepWork } from "./keeping/keeper.ts";
import { keepForOffline } from "./offline/register.ts";
import { lab } from "./page.ts";

import.meta.glob(["../ui/**/*.css", "../kinds/**/*.css", "./**/*.css", "!./{arena,tutorial}/**"], {
  eager: true,
});

keepWork(lab);
listenForInput(lab);
render(<App />, document.body);
keepForOffline();

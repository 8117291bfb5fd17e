import { render } from "preact";
import "../ui/tokens.css";
import { followAddress } from "./address.ts";
import { App } from "./App.tsx";
import { listenForInput } from "./input.ts";
import { keepForOffline } from "./offline/register.ts";
import { lab } from "./page.ts";

import.meta.glob(["../ui/**/*.css", "../kinds/**/*.css", "./**/*.css", "!./tutorial/**"], { eager: true });

followAddress(lab);
listenForInput(lab);
render(<App />, document.body);
keepForOffline();

import { render } from "preact";
import "../../ui/tokens.css";
import "../../ui/controls/controls.css";
import "../../ui/board/board.css";
import "../typeface.css";
import "./arena.css";
import { ArenaPage } from "./ArenaPage.tsx";
import { followArena } from "./feed.ts";

void followArena();
render(<ArenaPage />, document.body);

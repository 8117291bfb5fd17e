import { render } from "preact";
import "../../ui/tokens.css";
import "../../ui/controls/controls.css";
import "../typeface.css";
import "./game.css";
import { Crowd } from "./crowd.ts";
import { GamePage } from "./GamePage.tsx";
import { buildTown } from "./town.ts";

const town = innerWidth >= innerHeight ? buildTown(6, 3) : buildTown(3, 5);
render(<GamePage town={town} crowd={await Crowd.create(town)} />, document.body);

import type { Command } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import { ratCatalogue } from "../../engine/rat/runs.ts";
import { startBot } from "../../engine/rat/stepping.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import type { MazeEntry } from "../arena/protocol.ts";
import { collect, wholeNumber } from "../flag-values.ts";
import { printJson } from "../output.ts";
import { Connection, type ConnectionOptions } from "../play/connection.ts";
import { type Played, playMaze } from "../play/game.ts";
import { RemoteRat } from "../play/remote-rat.ts";
import { addSwitchFlags, type SwitchFlags, switchesOf } from "../rat-flags.ts";
import { isScript } from "../rat-script.ts";
import { describeProgress } from "../terminal/progress.ts";

interface Flags extends ConnectionOptions, SwitchFlags {
  bot?: string;
  maze?: string[];
  reset?: boolean;
  json?: boolean;
}

async function chooseMazes(connection: Connection, wanted?: string[]): Promise<MazeEntry[]> {
  const mazes = await connection.get<MazeEntry[]>("/mazes");
  if (!Array.isArray(mazes) || !mazes.every((maze) => maze?.dimensions))
    throw new MazelabError({
      code: "refused",
      message: "the server's /v1/mazes is not the contest's list of mazes",
    });
  const named = (id: string): MazeEntry => {
    const maze = mazes.find((candidate) => candidate.id === id);
    if (maze) return maze;
    const message = `the server has no maze ${id}, only ${mazes.map((other) => other.id).join(", ")}`;
    throw new MazelabError({ code: "bad-option", message });
  };
  return wanted?.map(named) ?? mazes;
}

function describe({ score, moves, exited }: Played): string {
  const outcome = score === null ? "made" : `scored ${formatNumber(score)} in`;
  return `${outcome} ${counted(moves, "move")}${exited ? "" : ", without exiting"}`;
}

async function play(flags: Flags): Promise<void> {
  const connection = new Connection(flags);
  const engine = await createEngine();
  const bot = flags.bot ?? ratCatalogue(engine).bots[0].name;
  const options = { bot, switches: switchesOf(flags) };
  if (isScript(flags.bot)) {
    const message = "play runs only the built-in bots; a script runs with `mazelab rat --bot`";
    throw new MazelabError({ code: "bad-option", message });
  }
  // A misspelt bot is refused before any game is reset.
  startBot(engine, { width: 1, height: 1, cheese: 0 }, options).dispose();
  for (const maze of await chooseMazes(connection, flags.maze)) {
    describeProgress(`maze ${maze.id}`);
    const rat = new RemoteRat(connection, maze.id);
    if (flags.reset) await rat.reset();
    const played = await playMaze(engine, rat, maze, options);
    if (!played) {
      console.error(
        `mazelab: ${maze.id}: this key's rat has been played already; in a sandbox, --reset starts again`,
      );
      process.exitCode = 2;
    } else if (flags.json) printJson({ maze: maze.id, bot, ...played });
    else console.log(`${maze.id}: ${bot} ${describe(played)}`);
  }
}

export default function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("let a bot play every maze of a server with the contest's HTTP API")
    .requiredOption("--url <url>", "the server, such as http://127.0.0.1:8080")
    .requiredOption("--key <key>", "your API key")
    .option("--bot <name>", "the bot that plays (default: the first in `mazelab rat --list`)")
    .option("--maze <id>", "play only this maze; repeat it for several", collect)
    .option("--reset", "start each game again first, which only a sandbox allows")
    .option("--patience <seconds>", "how long to wait for a silent server", wholeNumber(1, 86_400), 30);
  addSwitchFlags(command).option("--json", "print a line of JSON for each maze").action(play);
}

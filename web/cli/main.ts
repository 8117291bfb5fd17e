import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { explain } from "../engine/errors.ts";
import { provideImageDecoders } from "../engine/image-decoders.ts";
import { provideWordList } from "../engine/word-list.ts";
import { endProgress, startProgress } from "./terminal/progress.ts";
import { escapeConsole, printable } from "./terminal/printable.ts";

escapeConsole();
provideImageDecoders();
provideWordList();

const commands = import.meta.glob<(program: Command) => void>("./commands/*.ts", {
  eager: true,
  import: "default",
});

const program = new Command("mazelab")
  .description("See, check and share shortest-path puzzles.")
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (text, write) => write(printable(text).replace(/^error:/, "mazelab:")) })
  .hook("preAction", (_program, command) => startProgress(`mazelab ${command.name()}`))
  .exitOverride();
for (const addTo of Object.values(commands)) addTo(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 2));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`mazelab: ${explain(error).replaceAll("\n", " ")}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
} finally {
  endProgress();
}

import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, type Extension, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { batch, effect } from "@preact/signals";
import { Download, FolderOpen, Play, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { download } from "../../ui/download.ts";
import { codeColors } from "../text/code-colors.ts";
import { CodeEditor } from "../text/code-editor.ts";
import { botRunOf } from "./bot-run.ts";
import { botOf } from "./own-bot.ts";
import { starterBot, starterBotInPython, starterBots } from "./starter-bot.ts";

/** Plays the game again, and then its replay from the start. */
function runAndWatch(lab: Lab): boolean {
  const botRun = botRunOf(lab);
  batch(() => (botOf(lab).allow(), botRun.again()));
  const stopWaiting = botRun.working.subscribe((working) => {
    if (working) return;
    // The timeline learns the run's length when the stage is next drawn.
    setTimeout(() => {
      stopWaiting();
      if (lab.mode.peek()?.name !== "bot" || botRun.run.peek()?.fault) return;
      lab.timeline.seek(0);
      lab.timeline.play();
    });
  });
  return true;
}

const languages: Extension[] = [javascript(), [python(), indentUnit.of("    ")]];
const languageFor = (isPython: boolean): Extension => languages[Number(isPython)];

function followCode(lab: Lab, parent: HTMLElement): () => void {
  const [bot, botRun] = [botOf(lab), botRunOf(lab)];
  const language = new Compartment();
  const editor = new CodeEditor(parent, "Your bot’s code", (text) => bot.edit(text), [
    language.of(languageFor(bot.isPython.peek())),
    codeColors,
    bracketMatching(),
    indentOnInput(),
    Prec.high(keymap.of([{ key: "Mod-Enter", run: () => runAndWatch(lab) }])),
  ]);
  const stopFollowing = effect(() => {
    const [text, run] = [bot.code.value ?? "", botRun.run.value];
    // The editor takes no change while it reports one.
    queueMicrotask(() => {
      if (text !== (bot.code.peek() ?? "")) return;
      editor.text = text;
      const wanted = languageFor(bot.isPython.peek());
      if (language.get(editor.view.state) !== wanted)
        editor.view.dispatch({ effects: language.reconfigure(wanted) });
      editor.showFault(run?.code === text ? run.fault : undefined);
    });
  });
  return () => (stopFollowing(), editor.dispose());
}

async function openBot(lab: Lab, file: File): Promise<void> {
  const bot = botOf(lab);
  const text = (await file.text()).replaceAll(/\r\n?/g, "\n");
  const losesWork = ![undefined, "", ...starterBots, text].includes(bot.code.peek());
  if (!losesWork || confirm(`Put ${file.name} in place of ${bot.name.peek().toLowerCase()}?`)) bot.edit(text);
}

/** Before the page reads a script as a puzzle, or the editor inserts it. */
function takeDroppedBots(lab: Lab): () => void {
  const take = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.(m?js|py)$/i.test(file.name)) return;
    event.preventDefault();
    event.stopPropagation();
    void openBot(lab, file);
  };
  addEventListener("drop", take, true);
  return () => removeEventListener("drop", take, true);
}

function VisitorNotice(): JSX.Element {
  const bot = botOf(useLab());
  const hasOwn = bot.savedCode.value !== undefined && !starterBots.includes(bot.savedCode.value);
  return (
    <p class="notice">
      <span>
        This bot came with a link{bot.isHeldBack.value && ", and runs only if you ask"}.
        {hasOwn && " Your own is untouched."}
      </span>
      <button class="button" onClick={() => bot.carryOwn()}>
        Back to mine
      </button>
      <button class="button" onClick={() => bot.save(bot.code.peek()!)}>
        {hasOwn ? "Replace mine with it" : "Keep it"}
      </button>
    </p>
  );
}

export function BotEditor(): JSX.Element {
  const lab = useLab();
  const bot = botOf(lab);
  const { code, isStorageRefused, isVisitor } = bot;
  const parent = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  // Undo in one bot must not bring back the other's text.
  useLayoutEffect(() => followCode(lab, parent.current!), [isVisitor.value]);
  useLayoutEffect(() => takeDroppedBots(lab), []);
  const fault = botRunOf(lab).run.value?.fault;
  const openPicked = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await openBot(lab, input.files[0]);
    input.value = "";
  };
  const isPython = bot.isPython.value;
  const [starter, otherStarter] = isPython
    ? [starterBotInPython, starterBot]
    : [starterBot, starterBotInPython];
  const saveAsFile = (): void =>
    isPython
      ? download("my_bot.py", "text/x-python", code.peek()!)
      : download("my-bot.js", "text/javascript", code.peek()!);
  const otherLanguage = isPython ? "JavaScript" : "Python";
  const changeLanguage = (): void => {
    const losesWork = ![undefined, "", ...starterBots].includes(code.peek());
    if (!losesWork || confirm(`Put the starter bot in ${otherLanguage} in place of this one?`))
      bot.edit(otherStarter);
  };
  return (
    <div class="bot-editor">
      <div class="bot-bar">
        <button class="button primary" title="Run and watch (Ctrl Enter)" onClick={() => runAndWatch(lab)}>
          <Play size={15} aria-hidden /> Run
        </button>
        <span class={isStorageRefused.value ? "bad" : "muted"}>
          {isStorageRefused.value ? "Not saved: download it" : !isVisitor.value && "Saved in this browser"}
        </span>
        <button class="button" title={`Start again in ${otherLanguage}`} onClick={changeLanguage}>
          Use {otherLanguage}
        </button>
        <IconButton label="Open a bot" icon={FolderOpen} onClick={() => picker.current!.click()} />
        <IconButton label="Download the bot" icon={Download} onClick={saveAsFile} />
        <IconButton
          label="Back to the starter bot"
          icon={RotateCcw}
          disabled={code.value === starter}
          onClick={() => confirm("Put the starter bot in place of this one?") && bot.edit(starter)}
        />
        <input
          ref={picker}
          type="file"
          accept=".js,.mjs,.py"
          hidden
          onChange={({ currentTarget }) => openPicked(currentTarget)}
        />
      </div>
      {isVisitor.value && <VisitorNotice />}
      <div class="bot-code" ref={parent} />
      {fault && (
        <p class="notice bad" role="alert">
          <span>
            {fault.line && <b>Line {fault.line}: </b>}
            {sentenceCase(fault.message)}
          </span>
        </p>
      )}
    </div>
  );
}

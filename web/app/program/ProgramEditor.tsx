import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { effect } from "@preact/signals";
import { Download, FilePlus, FolderOpen, Play, Square, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { defaultName } from "../../engine/python/protocol.ts";
import { Segments } from "../../ui/controls/Choices.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { download } from "../../ui/download.ts";
import { codeColors } from "../text/code-colors.ts";
import { CodeEditor } from "../text/code-editor.ts";
import { addHelper, openProgramFiles, takeDroppedPrograms } from "./files.ts";
import { lightLine, litLine } from "./lit-line.ts";
import { programOf } from "./own-program.ts";
import { watchingOf } from "./watching.ts";

const invitation =
  "Paste your Python solution, unchanged.\n\nFrom another language, paste what it prints:\nthe places that it visits, with or without\ntheir costs, or its table of distances.";

function followFile(lab: Lab, file: string, parent: HTMLElement): () => void {
  const [program, watching] = [programOf(lab), watchingOf(lab)];
  const run = (): boolean => (program.language.peek() === "python" && void watching.start(), true);
  const label = file === defaultName ? "Your program or log" : file;
  const editor = new CodeEditor(parent, label, (text) => program.edit(file, text), [
    python(),
    codeColors,
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    litLine,
    EditorView.lineWrapping,
    placeholder(file === defaultName ? invitation : `Paste ${file} here.`),
    Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
  ]);
  let isOpen = true;
  const stopFollowing = effect(() => {
    const [text, lit] = [program.files.value[file] ?? "", watching.litLine.value];
    // The editor takes no change while it reports one.
    queueMicrotask(() => {
      if (!isOpen || text !== program.files.peek()[file]) return;
      editor.text = text;
      lightLine(editor.view, lit?.file === file ? lit : undefined);
    });
  });
  return () => ((isOpen = false), stopFollowing(), editor.dispose());
}

function VisitorNotice(): JSX.Element {
  const program = programOf(useLab());
  const hasOwn = program.hasOwn.value;
  return (
    <p class="notice">
      <span>This came with a link, and runs only if you ask.{hasOwn && " Your own is untouched."}</span>
      {hasOwn && (
        <button class="button" onClick={() => program.carryOwn()}>
          Back to mine
        </button>
      )}
      <button class="button" onClick={() => program.keep(program.files.peek())}>
        {hasOwn ? "Replace mine with it" : "Keep it"}
      </button>
    </p>
  );
}

function RunButton(): JSX.Element {
  const lab = useLab();
  const watching = watchingOf(lab);
  return watching.phase.value === "idle" ? (
    <button
      class="button primary"
      title="Run and watch (Ctrl Enter)"
      disabled={programOf(lab).language.value !== "python"}
      onClick={() => void watching.start()}
    >
      <Play size={15} aria-hidden /> Run
    </button>
  ) : (
    <button class="button" onClick={() => watching.stop()}>
      <Square size={15} aria-hidden /> Stop
    </button>
  );
}

export function ProgramEditor(): JSX.Element {
  const lab = useLab();
  const program = programOf(lab);
  const { files, shownFile, isStorageRefused, isVisitor, source } = program;
  const [file, names] = [shownFile.value, Object.keys(files.value)];
  const parent = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  // Undo in one file must not bring back another's text.
  useLayoutEffect(() => followFile(lab, file, parent.current!), [file, isVisitor.value]);
  useLayoutEffect(() => takeDroppedPrograms(lab), []);
  const lit = watchingOf(lab).litLine.value;
  useLayoutEffect(() => void (lit?.isWrong && (program.chosen.value = lit.file)), [lit?.isWrong, lit?.file]);
  const openPicked = async (input: HTMLInputElement): Promise<void> => {
    await openProgramFiles(lab, [...(input.files ?? [])]);
    input.value = "";
  };
  const remove = (): void =>
    void ((!files.peek()[file] || confirm(`Remove ${file}?`)) && program.edit(file, undefined));
  return (
    <div class="bot-editor">
      <div class="bot-bar">
        <RunButton />
        <span class={isStorageRefused.value ? "bad" : "muted"}>
          {isStorageRefused.value
            ? "Not saved: download it"
            : !isVisitor.value && source.value && "Saved in this browser"}
        </span>
        <IconButton label="Open a program" icon={FolderOpen} onClick={() => picker.current!.click()} />
        <IconButton
          label="Add a helper module"
          icon={FilePlus}
          onClick={() => addHelper(lab, prompt("The module’s name, as it is imported:"))}
        />
        <IconButton
          label={`Download ${file}`}
          icon={Download}
          onClick={() => download(file, "text/x-python", files.peek()[file])}
        />
        {file !== defaultName && <IconButton label={`Remove ${file}`} icon={Trash2} onClick={remove} />}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => openPicked(currentTarget)}
        />
      </div>
      {isVisitor.value && <VisitorNotice />}
      {names.length > 1 && (
        <Segments
          label="File"
          value={file}
          choices={names.map((name) => [name, name])}
          onChange={(name) => (program.chosen.value = name)}
        />
      )}
      <div class="bot-code" ref={parent} />
    </div>
  );
}

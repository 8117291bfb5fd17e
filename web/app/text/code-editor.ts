import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, type Extension, Transaction } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers } from "@codemirror/view";

export interface Fault {
  message: string;
  line?: number;
  column?: number;
}

const fromOutside = Annotation.define<boolean>();

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "13px" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.25" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--muted)", border: "none" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-selectionBackground": { background: "var(--accent-wash) !important" },
  ".cm-lintRange-error": { background: "var(--bad-wash)", outline: "2px solid var(--bad)" },
  ".cm-tooltip": { background: "var(--surface)" },
});

/** A plain text editor that can point at a fault. */
export class CodeEditor {
  readonly view: EditorView;

  constructor(
    parent: HTMLElement,
    label: string,
    onType: (text: string) => void,
    extensions: Extension[] = [],
  ) {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(fromOutside)))
        onType(state.doc.toString());
    });
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        drawSelection(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        theme,
        listener,
        ...extensions,
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(text: string) {
    const { doc } = this.view.state;
    if (text === this.text) return;
    // Undo in the editor brings back what was typed, but would hold every copy of a huge board.
    const annotations = [
      fromOutside.of(true),
      Transaction.addToHistory.of(doc.length > 0 && doc.length < 100_000),
    ];
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations });
  }

  /** Marks a fault at its line and column, which counts characters from 1; or clears the mark. */
  showFault(fault: Fault | undefined): void {
    const { state } = this.view;
    if (!fault?.line) return this.view.dispatch(setDiagnostics(state, []));
    const line = state.doc.line(Math.min(fault.line, state.doc.lines));
    const characters = Array.from(line.text.slice(0, 2 * (fault.column ?? 1)));
    const before = characters.slice(0, (fault.column ?? 1) - 1).join("");
    const from = line.from + before.length;
    const to = from + (characters[(fault.column ?? 1) - 1]?.length ?? 0);
    this.view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message: fault.message }]));
    if (!this.view.hasFocus)
      this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "nearest", x: "center" }) });
  }

  dispose(): void {
    this.view.destroy();
  }
}

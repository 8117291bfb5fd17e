import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

interface Lit {
  line: number;
  isWrong: boolean;
}

const light = StateEffect.define<DecorationSet>();

/** The extension that `lightLine` needs. */
export const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(light))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/** Marks one line, or none, and brings it into sight unless the user is typing. */
export function lightLine(view: EditorView, lit: Lit | undefined): void {
  const { doc } = view.state;
  if (!lit || lit.line > doc.lines) return view.dispatch({ effects: light.of(Decoration.none) });
  const { from } = doc.line(lit.line);
  const mark = Decoration.line({ class: lit.isWrong ? "lit-line wrong" : "lit-line" });
  view.dispatch({ effects: light.of(Decoration.set(mark.range(from))) });
  if (view.hasFocus && !lit.isWrong) return;
  // Only the editor scrolls: on a phone, the page must stay on the board.
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
  });
}

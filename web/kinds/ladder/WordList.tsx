import { useSignal } from "@preact/signals";
import type { JSX, TargetedEvent } from "preact";
import { verbatim } from "../../ui/controls/WordEntry.tsx";
import { EndsForm } from "../../ui/editing/EndsForm.tsx";
import { itemsIn, useCheckedEdit } from "../../ui/editing/named-ends.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { counted } from "../../ui/wording.ts";

const mostWordsListed = 300;

function WordListForm({ words }: { words?: string[] }): JSX.Element {
  const { problem, edit } = useCheckedEdit("ladder");
  const take = (chosen?: string[]): void => void edit((board) => ({ ...board, words: chosen }));
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    take(itemsIn(event.currentTarget.querySelector("textarea")!.value));
  };
  const text = words?.join(" ") ?? "";
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        Words of your own, the last word among them
        <textarea key={text} {...verbatim} rows={4} required defaultValue={text} aria-invalid={!!problem} />
      </label>
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <button class="button">Use these</button>
        {words && (
          <button class="button" type="button" onClick={() => take()}>
            Use the built-in list
          </button>
        )}
      </div>
    </form>
  );
}

function WordList(): JSX.Element {
  const lab = useLab();
  const { words, start } = lab.boardOf("ladder");
  const isOpen = useSignal(false);
  const leftOut = words?.filter((word) => [...word].length !== [...start].length).length;
  const own =
    words &&
    `${counted(words.length, "word")}${leftOut ? `, ${leftOut} of another length and left out` : ""}`;
  const summary = `Word list: ${own ?? "built-in English"}`;
  if (lab.locked.value) {
    const listed =
      words && words.length > 0 && words.length <= mostWordsListed ? ` (${words.join(", ")})` : "";
    return <p class="muted">{summary + listed}</p>;
  }
  return (
    <details class="fold" onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen.value && <WordListForm words={words} />}
    </details>
  );
}

/** Solve has the two words above its ladder. The other modes have them here. */
export function LadderRules(): JSX.Element {
  const lab = useLab();
  return (
    <>
      {!lab.locked.value && !lab.mode.value?.traces && (
        <EndsForm kind="ladder" labels={["First word", "Last word"]} action="Set" />
      )}
      <WordList />
    </>
  );
}

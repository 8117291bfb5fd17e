import type { JSX } from "preact";

/** A word in tiles, with the letters marked in which it differs from the word before. */
export function Word({ word, before = word }: { word: string; before?: string }): JSX.Element {
  const earlier = [...before];
  return (
    <span class="word" role="img" aria-label={word}>
      {[...word].map((letter, index) =>
        letter === earlier[index] ? <span key={index}>{letter}</span> : <mark key={index}>{letter}</mark>,
      )}
    </span>
  );
}

const linkStart = /^\s*[^#\s]*#(?:v\d+\.|(?:[\w-]+=[^&\n]*&)*(?:text|generator)=)/;
const enoughToTell = 4096;

/** Whether a text, or a file's bytes, is a link to a puzzle or the fragment of one. */
export function isLink(source: string | Uint8Array): boolean {
  const start = source.slice(0, enoughToTell);
  return linkStart.test(typeof start === "string" ? start : new TextDecoder().decode(start));
}
